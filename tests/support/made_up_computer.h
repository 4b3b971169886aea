#pragma once

#include "core/base/private_file.h"
#include "core/host/computer.h"

#include <QTemporaryDir>

namespace shoal::testing {

/// The files of /proc and /sys, as a test wants them.
class MadeUpComputer {
public:
    host::Computer computer() const { return host::Computer(m_root.path()); }

    void write(const QString& path, const std::string& text) const {
        if (!writePrivately(m_root.filePath(path), text + '\n'))
            qFatal("Cannot write %s", qPrintable(path));
    }

    void setOnBattery(bool isOnBattery) const {
        write("sys/class/power_supply/AC/type", "Mains");
        write("sys/class/power_supply/AC/online", isOnBattery ? "0" : "1");
        write("sys/class/power_supply/BAT0/type", "Battery");
        write("sys/class/power_supply/BAT0/status", isOnBattery ? "Discharging" : "Charging");
    }

private:
    QTemporaryDir m_root;
};

} // namespace shoal::testing
