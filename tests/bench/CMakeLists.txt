add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE shoal::hub shoal::testing shoal::ui)

# These two make the games and the jobs for the manual's pictures.
add_executable(self_play self_play.cpp)
target_link_libraries(self_play PRIVATE shoal::events shoal::uci)
target_precompile_headers(self_play REUSE_FROM shoal_base)

add_executable(job_server job_server.cpp)
target_link_libraries(job_server PRIVATE shoal::testing)
target_precompile_headers(job_server REUSE_FROM shoal_testing)
