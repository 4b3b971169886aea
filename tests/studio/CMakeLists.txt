shoal_tests(studio SUITES inputs viewer USES shoal::studio)
