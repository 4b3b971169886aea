shoal_core_library(hub
    SOURCES address.cpp batch.cpp broadcast.cpp forwarder.cpp gate.cpp hub.cpp intake.cpp link.cpp publisher.cpp
            subscriber.cpp watcher.cpp web_socket.cpp
    USES shoal::feed shoal::server)
