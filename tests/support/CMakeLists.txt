shoal_library(testing SOURCES fishnet_server.cpp feeds.cpp suite.cpp USES shoal::events Qt6::Network Qt6::Test rapidcheck)
target_compile_definitions(shoal_testing PUBLIC SHOAL_BIN="${PROJECT_BINARY_DIR}/bin"
                                                SHOAL_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(shoal_testing PRIVATE ${SHOAL_COMMON_HEADERS} <QProcess> <QTemporaryDir> <QTest>)
