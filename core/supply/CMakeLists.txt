shoal_core_library(supply SOURCES builds.cpp downloader.cpp release.cpp USES shoal::host shoal::net)
