foreach(library base net chess stats uci events referee state pgn insight setup feed hub analysis fishnet donation studio)
    add_subdirectory(${library})
endforeach()
