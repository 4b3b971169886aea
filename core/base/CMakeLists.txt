shoal_library(base
    SOURCES backoff.cpp condition.cpp files.cpp json_writer.cpp log.cpp private_file.cpp task_group.cpp text.cpp
            unix_signals.cpp version.cpp
    USES Qt6::Core QCoro6::Coro fmt::fmt tl::expected
    HIDES RapidJSON::headers)
target_precompile_headers(shoal_base PRIVATE ${SHOAL_COMMON_HEADERS})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS SHOAL_VERSION="${PROJECT_VERSION}")
