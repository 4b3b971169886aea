shoal_tests(fishnet
    SUITES command courtesy custom_rules engine_faults ini_file job networks poll_policy protocol server_faults settings
           supply
    SOURCES rig.cpp
    USES shoal::fishnet shoal::release_server)
add_dependencies(fishnet_tests shoal-cli)
