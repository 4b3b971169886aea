#pragma once

#include "core/base/result.h"

#include <QString>

/// The XDG autostart entry that has Shoal donate from the tray after each login.
namespace shoal::ui::autostart {

QString file();
/// False too if the desktop's own settings have switched it off.
bool isEnabled();
Result<> enable(const QString& program);
Result<> disable();

} // namespace shoal::ui::autostart
