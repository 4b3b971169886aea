shoal_core_library(terminal
    SOURCES cli/match.cpp cli/match_console.cpp cli/match_report.cpp cli/match_steward.cpp cli/terminal.cpp
    USES shoal::tournament)

add_executable(shoal-match match/main.cpp)
target_link_libraries(shoal-match PRIVATE shoal::terminal)

add_executable(shoal-cli
    cli/analyse.cpp cli/demo.cpp cli/main.cpp cli/replay.cpp cli/report.cpp cli/serve.cpp
    cli/question.cpp cli/work.cpp cli/work_configure.cpp cli/work_facts.cpp cli/work_log.cpp cli/work_unit.cpp
    cli/work_wishes.cpp)
target_link_libraries(shoal-cli PRIVATE shoal::donation shoal::review shoal::studio shoal::terminal CLI11::CLI11)
qt_add_resources(shoal-cli unit PREFIX / BASE ../installer/linux FILES ../installer/linux/shoal-worker.service)
target_precompile_headers(shoal-cli REUSE_FROM shoal_base)

set_target_properties(shoal-cli shoal-match PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(shoal gui/main.cpp)
target_link_libraries(shoal PRIVATE shoal::window)
set_target_properties(shoal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
