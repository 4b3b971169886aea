shoal_tests(state SUITES counting highlights reducer report run schedule standings USES shoal::state)
