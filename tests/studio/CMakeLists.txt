shoal_tests(studio SUITES inputs planner viewer USES shoal::studio)
