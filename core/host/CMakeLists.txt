shoal_core_library(host
    SOURCES computer.cpp core_claim.cpp file_lock.cpp processor.cpp sleep_guard.cpp
    USES shoal::base Qt6::DBus
    HIDES CpuFeatures::cpu_features)
