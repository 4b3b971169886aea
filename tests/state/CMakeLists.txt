shoal_tests(state SUITES counting highlights limits reducer report run schedule standings USES shoal::state)
