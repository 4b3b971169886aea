#pragma once

#include "ui/board/board_geometry.h"

#include <QCache>
#include <QPixmap>

namespace shoal::ui {

/// Paints any scene at any size, on the screen's own pixels. It keeps the pictures that it has drawn for the latest
/// size, so boards of one size should share a painter.
class BoardPainter {
public:
    void paint(QPainter& painter, const QRect& room, const Scene& scene);

private:
    /// What a picture depends on, packed.
    using Key = std::pair<const VariantLook*, std::uint64_t>;
    static constexpr qsizetype mostPixelsKept = qsizetype{16} << 20;

    QPixmap cached(const Key& key, const auto& draw);
    QPixmap surface(const Scene& scene, int cell);
    QPixmap man(const Scene& scene, const chess::Figure& figure, int size);

    void paintMen(QPainter& painter, const BoardGeometry& geometry, const Scene& scene);
    void paintPocket(QPainter& painter, const QRect& strip, const Scene& scene, chess::Color side);

    QCache<Key, QPixmap> m_pictures{mostPixelsKept};
    /// The theme's revision, and the size of the room.
    std::pair<int, QSize> m_picturesFor;
};

} // namespace shoal::ui
