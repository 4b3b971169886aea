shoal_tests(insight SUITES counters line moment pair series USES shoal::insight)
