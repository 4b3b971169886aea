shoal_tests(host SUITES computer USES shoal::host)
