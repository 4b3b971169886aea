#pragma once

#include "ui/board/scene.h"

#include <QRegion>

namespace shoal::ui {

/// The part of a board's room that has to be painted anew for another scene, at any scale factor.
QRegion changesBetween(const Scene& before, const Scene& after, const QRect& room);

} // namespace shoal::ui
