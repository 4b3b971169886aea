shoal_core_library(studio
    SOURCES file_input.cpp input.cpp network_inputs.cpp showing.cpp viewer.cpp
    USES shoal::hub)
