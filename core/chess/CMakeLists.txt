shoal_core_library(chess
    SOURCES diagram.cpp fen.cpp fen_fields.cpp history.cpp material.cpp notation.cpp position.cpp variant.cpp
            variant_san.cpp
    USES shoal::base)
