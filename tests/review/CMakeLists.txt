shoal_tests(review SUITES analyst command judgement text USES shoal::review)
add_dependencies(review_tests shoal-cli)
