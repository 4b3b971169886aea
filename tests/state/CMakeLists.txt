shoal_tests(state SUITES counting reducer report standings USES shoal::state)
