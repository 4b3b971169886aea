#pragma once

#include "ui/theme/theme.h"

#include <QRect>

namespace shoal::ui {

/// Where the parts of a tile lie. Those that it has no room for are empty.
struct TileLayout {
    QSize size;
    int radius = 0;
    QRect board;
    QRect evalBar;
    chess::ByColor<QRect> names;
    chess::ByColor<QRect> clocks;
    QRect caption;
    QRect eval;
    Type nameType = Type::Small;
    Type clockType = Type::SmallStrong;
    Type captionType = Type::Small;
    Type bannerType = Type::SmallStrong;

    bool operator==(const TileLayout&) const = default;
};

struct GridLayout {
    /// More tiles than this keep the size of that many, and scroll.
    static constexpr int mostInSight = 256;

    int columns = 1;
    int gap = 0;
    TileLayout tile;

    /// The largest boards that fit, with as much around them as can be read.
    static GridLayout fitting(int tiles, QSize room);

    QSize pitch() const { return tile.size + QSize(gap, gap); }
    QRect rectOf(int place) const {
        return {QPoint(place % columns * pitch().width(), place / columns * pitch().height()), tile.size};
    }
    int heightOf(int tiles) const { return (tiles + columns - 1) / columns * pitch().height() - gap; }

    bool operator==(const GridLayout&) const = default;
};

} // namespace shoal::ui
