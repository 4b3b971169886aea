shoal_tests(uci SUITES discovery engine faults lines real_engines USES shoal::uci)
