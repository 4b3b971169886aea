shoal_tests(referee SUITES chess tablebase variant USES shoal::referee)
