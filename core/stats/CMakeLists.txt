shoal_core_library(stats SOURCES elo.cpp USES shoal::base)
