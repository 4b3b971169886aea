shoal_core_library(net SOURCES http_client.cpp USES shoal::base Qt6::Network)
