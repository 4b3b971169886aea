#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace shoal::host {

struct Processor {
    enum class Architecture : std::uint8_t { Amd64, Arm64, Other };

    Architecture architecture = Architecture::Other;
    std::string name;
    std::string vendor;
    int family = 0;
    /// The extensions that it and the system support, such as `bmi2`.
    std::vector<std::string> features;

    static Processor ofThisComputer();
};

} // namespace shoal::host
