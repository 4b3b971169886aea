shoal_core_library(events
    SOURCES decoder.cpp encoder.cpp moves.cpp outcome.cpp relay.cpp time_text.cpp
    USES shoal::chess shoal::stats
    HIDES simdjson::simdjson)
