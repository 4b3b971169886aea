shoal_core_library(analysis SOURCES custom_rules.cpp pool.cpp scheduler.cpp searcher.cpp USES shoal::uci)
