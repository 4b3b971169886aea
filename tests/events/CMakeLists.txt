shoal_tests(events SUITES codec round_trip USES shoal::events)
