shoal_tests(cli SUITES report serve USES shoal::hub)
add_dependencies(cli_tests shoal-cli)
