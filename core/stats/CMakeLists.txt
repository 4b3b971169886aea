shoal_core_library(stats SOURCES duel.cpp elo.cpp sprt.cpp USES shoal::base)
