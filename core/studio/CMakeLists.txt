shoal_core_library(studio
    SOURCES demo.cpp file_input.cpp house_book.cpp input.cpp network_inputs.cpp organiser.cpp plan.cpp plan_file.cpp
            planner.cpp showing.cpp viewer.cpp
    USES shoal::host shoal::tournament)
