shoal_core_library(referee
    SOURCES chess_referee.cpp referee.cpp tablebase.cpp
    USES shoal::events shoal::uci
    HIDES ${FATHOM})
