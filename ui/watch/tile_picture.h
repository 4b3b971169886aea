#pragma once

#include "ui/board/board_painter.h"
#include "ui/watch/grid_layout.h"
#include "ui/watch/tile.h"

#include <QPainter>

namespace shoal::ui {

/// A tile as it was last painted, for one layout, scale factor and theme.
class TilePicture {
public:
    TilePicture(const TileLayout& layout, double pixelRatio);

    const QPixmap& pixmap() const { return m_pixmap; }
    /// Paints the parts that differ, and gives where they are.
    QRegion show(const Tile& tile, BoardPainter& boards);

private:
    /// Clears a part for painting, unless there is no room for it.
    bool open(const QRegion& part);
    void paintCard(const Tile& tile);
    void paintBoard(const Tile& tile, const Tile* before, BoardPainter& boards);
    void paintBanner(const Tile& tile);
    void paintPlayer(const Tile::Player& player, const Tile::Player* before, chess::Color side);
    void paintCaption(const QString& caption);
    Qt::Alignment figureAlignment() const;

    TileLayout m_layout;
    QPixmap m_pixmap;
    std::optional<Tile> m_shown;
    Scene m_scene;
    QPainter m_painter;
    QRegion m_changed;
};

} // namespace shoal::ui
