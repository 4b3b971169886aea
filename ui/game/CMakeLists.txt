shoal_ui_library(game
    SOURCES chart_card.cpp chart_row.cpp chart_view.cpp charts.cpp engine_details.cpp engine_panel.cpp game_board.cpp
            game_page.cpp game_source.cpp game_stage.cpp game_tracker.cpp line_view.cpp logo.cpp move_list.cpp
            network_plots.cpp plot_words.cpp plots.cpp position_card.cpp step_buttons.cpp
    USES shoal::board shoal::insight shoal::studio
    HIDES shoal::pgn Qt6::Charts)
