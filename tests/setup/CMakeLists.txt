shoal_tests(setup SUITES book config flags round_trip schedule USES shoal::setup)
