shoal_tests(stats SUITES elo USES shoal::stats)
