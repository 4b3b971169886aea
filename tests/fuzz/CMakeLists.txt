set(targets message_targets.cpp position_targets.cpp record_targets.cpp)
set(libraries shoal::fishnet shoal::insight shoal::setup)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzzer fuzzer.cpp ../support/feeds.cpp ${targets})
    target_link_libraries(fuzzer PRIVATE ${libraries})
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # RapidJSON 1.1 adds to a null pointer before it allocates.
    target_compile_options(shoal_base PRIVATE -fno-sanitize=pointer-overflow)
else()
    shoal_tests(fuzz SUITES mutations_soak SOURCES fuzzer.cpp ${targets} USES ${libraries})
endif()
