#include "core/host/processor.h"

#include "core/base/text.h"

#include <QSysInfo>

#ifdef Q_PROCESSOR_X86_64
#include <cpuinfo_x86.h>
#endif

namespace shoal::host {

Processor Processor::ofThisComputer() {
#ifdef Q_PROCESSOR_X86_64
    using namespace cpu_features;
    const X86Info info = GetX86Info();
    Processor processor{Architecture::Amd64, std::string(trimmed(info.brand_string)), info.vendor, info.family};
    for (int index = 0; index < X86_LAST_; ++index) {
        if (const auto feature = static_cast<X86FeaturesEnum>(index);
            GetX86FeaturesEnumValue(&info.features, feature) != 0)
            processor.features.emplace_back(GetX86FeaturesEnumName(feature));
    }
    return processor;
#else
    const std::string name = QSysInfo::buildCpuArchitecture().toStdString();
    return {name == "arm64" ? Architecture::Arm64 : Architecture::Other, name};
#endif
}

} // namespace shoal::host
