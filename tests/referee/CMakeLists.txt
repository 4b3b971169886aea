shoal_tests(referee SUITES chess USES shoal::referee)
