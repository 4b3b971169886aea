#pragma once

#include "ui/theme/theme.h"

namespace shoal::ui {

inline BoardColors colorsOf(BoardStyle style) {
    switch (style) {
    case BoardStyle::Walnut: return {.light = 0xf0d9b5, .dark = 0xb58863};
    case BoardStyle::Meadow: return {.light = 0xebecd3, .dark = 0x7d9a62};
    case BoardStyle::Ocean: return {.light = 0xdbe6f4, .dark = 0x7398c4};
    case BoardStyle::Slate: break;
    }
    return {.light = 0xdee3e6, .dark = 0x8ca2ad};
}

/// Janggi's sides are blue Cho, who moves first, and red Han.
inline constexpr chess::ByColor<QRgb> janggiColors{0x14559e, 0xbf1e18};
inline constexpr chess::ByColor<QRgb> xiangqiColors{0xbf1e18, 0x15171b};
/// The duck belongs to neither side.
inline constexpr QRgb duckColor = 0xffcf24;

} // namespace shoal::ui
