shoal_core_library(net SOURCES headers.cpp http_client.cpp USES shoal::base Qt6::Network)
shoal_core_library(server
    SOURCES http_connection.cpp http_server.cpp served_socket.cpp
    USES shoal::net Qt6::WebSockets
    HIDES Boost::headers)
