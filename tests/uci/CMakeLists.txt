shoal_tests(uci SUITES engine faults lines real_engines USES shoal::uci)
