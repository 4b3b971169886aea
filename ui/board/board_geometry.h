#pragma once

#include "ui/board/scene.h"

#include <QRect>

namespace shoal::ui {

/// Where the parts of a scene lie, centred in a room. Every cell has the same whole size, so edges stay sharp.
class BoardGeometry {
public:
    BoardGeometry(const Scene& scene, const QRect& room)
        : m_files(std::max(scene.diagram.files(), 1)),
          m_ranks(std::max(scene.diagram.ranks(), 1)),
          m_flipped(scene.flipped) {
        const int pocketRows = scene.diagram.pockets() ? 2 : 0;
        m_cell = std::max(std::min(room.width() / m_files, room.height() / (m_ranks + pocketRows)), 1);
        const QSize size(m_cell * m_files, m_cell * m_ranks);
        m_board = {room.topLeft() + QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
    }

    int cell() const { return m_cell; }
    QRect board() const { return m_board; }

    QRect rectOf(chess::Place place) const {
        const int column = m_flipped ? m_files - 1 - place.file : place.file;
        const int row = m_flipped ? place.rank : m_ranks - 1 - place.rank;
        return {m_board.x() + column * m_cell, m_board.y() + row * m_cell, m_cell, m_cell};
    }

    QPointF centreOf(chess::Place place) const { return QRectF(rectOf(place)).center(); }

    /// A strip along that side's edge of the board.
    QRect pocketOf(chess::Color side) const {
        const int gap = m_cell / 8;
        const bool below = (side == chess::Color::White) != m_flipped;
        return {m_board.x(), below ? m_board.bottom() + 1 + gap : m_board.y() - m_cell, m_board.width(), m_cell - gap};
    }

private:
    int m_files;
    int m_ranks;
    bool m_flipped;
    int m_cell;
    QRect m_board;
};

} // namespace shoal::ui
