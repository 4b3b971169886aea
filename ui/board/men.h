#pragma once

#include "ui/board/variant_look.h"

#include <QPixmap>

namespace shoal::ui {

/// One man or wall, `size` pixels square. Where direction tells the sides apart, it faces away from its owner.
QPixmap drawMan(const chess::Figure& figure, const VariantLook& look, bool flipped, int size);

} // namespace shoal::ui
