shoal_core_library(feed
    SOURCES byte_source.cpp checkpoints.cpp cursor.cpp file_reader.cpp journal.cpp line_splitter.cpp player.cpp
            ply_store.cpp recording.cpp syncer.cpp timeline.cpp unpacking.cpp
    USES shoal::pgn shoal::state
    HIDES shoal::host ZLIB::ZLIB)
