shoal_tests(cli SUITES hub_soak report serve USES shoal::hub)
add_dependencies(cli_tests shoal-cli)
