shoal_core_library(pgn
    SOURCES clock.cpp comments.cpp ending.cpp export.cpp game_text.cpp importer.cpp reader.cpp scanner.cpp stretches.cpp
            teller.cpp
    USES shoal::state)
