shoal_tests(studio SUITES inputs planner viewer USES shoal::studio)

add_executable(timeline_bench ../bench/timeline_bench.cpp)
target_link_libraries(timeline_bench PRIVATE shoal::studio shoal::testing)
target_precompile_headers(timeline_bench REUSE_FROM shoal_testing)
