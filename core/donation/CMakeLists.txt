shoal_core_library(donation SOURCES donor.cpp offer.cpp USES shoal::fishnet shoal::state)
