cmake_minimum_required(VERSION 3.22)
project(Shoal VERSION 1.0.0 LANGUAGES CXX)

include(cmake/System.cmake)
include(cmake/Fetch.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)

# Each package has these beside docs/, so that the manual's links hold.
set(SHOAL_FRONT_PAGES README.md CHANGELOG.md LICENSE)
list(TRANSFORM SHOAL_FRONT_PAGES PREPEND ${PROJECT_SOURCE_DIR}/)
add_subdirectory(installer/${SHOAL_SYSTEM})

enable_testing()
add_subdirectory(tests)
