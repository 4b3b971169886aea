shoal_core_library(tournament
    SOURCES adjudicator.cpp announcements.cpp archive.cpp board.cpp clock.cpp commentator.cpp director.cpp
            game.cpp game_text.cpp inspector.cpp log_file.cpp options.cpp outlet.cpp played_game.cpp player.cpp
            resumption.cpp scoreboard.cpp secretary.cpp secrets.cpp tournament.cpp
    USES shoal::host shoal::hub shoal::referee shoal::setup
    HIDES shoal::insight ZLIB::ZLIB)
