shoal_tests(tournament
    SUITES adjudicator clock console faults feed game_text games resume runner_soak
    SOURCES rig.cpp
    USES shoal::tournament)
add_dependencies(tournament_tests shoal-cli shoal-match)
set_property(SOURCE clock_test.cpp PROPERTY COMPILE_DEFINITIONS ${faketime})
