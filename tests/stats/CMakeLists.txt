shoal_tests(stats SUITES elo sprt USES shoal::stats)
