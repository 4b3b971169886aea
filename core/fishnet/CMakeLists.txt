shoal_core_library(fishnet
    SOURCES errand.cpp fitness.cpp ini_file.cpp job.cpp messages.cpp networks.cpp orders.cpp poll_policy.cpp
            rules_cache.cpp server.cpp settings.cpp worker.cpp
    USES shoal::analysis shoal::events shoal::net
    HIDES PkgConfig::inih)
