shoal_tests(donation SUITES donor history keychain offer setup USES shoal::donation shoal::release_server)
add_dependencies(donation_tests shoal-cli)
