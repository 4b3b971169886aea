shoal_core_library(feed
    SOURCES byte_source.cpp cursor.cpp file_reader.cpp journal.cpp line_splitter.cpp player.cpp recording.cpp
            timeline.cpp unpacking.cpp
    USES shoal::pgn shoal::state
    HIDES ZLIB::ZLIB)
