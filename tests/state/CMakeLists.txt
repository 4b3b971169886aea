shoal_tests(state SUITES counting highlights reducer report schedule standings USES shoal::state)
