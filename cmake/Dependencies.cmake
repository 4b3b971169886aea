find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core DBus Network WebSockets Widgets Svg Test)
find_package(QCoro6 REQUIRED COMPONENTS Coro)
find_package(ALSA REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)

add_library(RapidJSON::headers INTERFACE IMPORTED)
target_include_directories(RapidJSON::headers INTERFACE ${RAPIDJSON_INCLUDE_DIRS})

# Qt Test defines the folder of each test, which would keep the tests from sharing precompiled headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
