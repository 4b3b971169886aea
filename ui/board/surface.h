#pragma once

#include "ui/board/scene.h"

#include <QPixmap>

namespace shoal::ui {

/// The scene's board without its men: chequers or lines, and coordinates.
QPixmap drawSurface(const Scene& scene, int cell);

} // namespace shoal::ui
