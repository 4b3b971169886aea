foreach(library base host net supply chess stats uci events referee state pgn insight setup feed hub tournament analysis fishnet donation review studio)
    add_subdirectory(${library})
endforeach()
