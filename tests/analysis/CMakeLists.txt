shoal_tests(analysis SUITES pool scheduler USES shoal::analysis)
