shoal_core_library(setup
    SOURCES time_control.cpp
    USES shoal::events shoal::stats shoal::uci)
