shoal_core_library(host
    SOURCES affinity.cpp computer.cpp core_claim.cpp file_lock.cpp open_files.cpp processor.cpp sleep_guard.cpp
    USES shoal::base Qt6::DBus
    HIDES CpuFeatures::cpu_features)
