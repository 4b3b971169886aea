shoal_tests(pgn SUITES comments export following reading USES shoal::pgn)
