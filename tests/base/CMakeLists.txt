shoal_tests(base SUITES awaitables copy_on_write files text values)
