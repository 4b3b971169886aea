shoal_tests(fishnet
    SUITES command custom_rules engine_faults ini_file job networks poll_policy protocol server_faults settings
    SOURCES rig.cpp
    USES shoal::fishnet)
add_dependencies(fishnet_tests shoal-cli)
