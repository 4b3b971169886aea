shoal_tests(state SUITES counting highlights reducer report standings USES shoal::state)
