#include "ui/watch/board_grid.h"

#include "ui/board/device_pixels.h"
#include "ui/parts/format.h"
#include "ui/parts/painting.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace shoal::ui {

BoardGrid::BoardGrid() {
    setAccessibleName(tr("Boards"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardGrid::present(const studio::Frame& frame) {
    const int before = count();
    if (std::exchange(m_showing, frame.showing) != frame.showing)
        m_seating = {};
    m_seating.update(frame.state);
    m_playhead = frame.playhead;
    if (count() != before)
        arrange();
    viewport()->update(redraw());
}

const Tile& BoardGrid::tileAt(int place) {
    return m_seating.tileAt(place, m_playhead.momentAt(Clock::now()));
}

QRect BoardGrid::rectOf(int place) const {
    return m_layout.rectOf(place).translated(0, -verticalScrollBar()->value());
}

void BoardGrid::arrange() {
    // The scroll bar's own room is set aside beforehand, or its coming would change whether it is needed.
    QSize room = size();
    GridLayout layout = GridLayout::fitting(count(), room);
    if (layout.heightOf(count()) > room.height()) {
        room.rwidth() -= verticalScrollBar()->sizeHint().width();
        layout = GridLayout::fitting(count(), room);
    }
    if (std::exchange(m_layout, layout).tile != layout.tile)
        m_pictures.clear();
    m_current = std::clamp(m_current, 0, std::max(count() - 1, 0));
    verticalScrollBar()->setRange(0, std::max(layout.heightOf(count()) - room.height(), 0));
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(layout.pitch().height() / 3);
    viewport()->update();
}

QRegion BoardGrid::redraw() {
    constexpr int tickMs = 50;
    if (const std::pair conditions(theme().revision, devicePixelRatio());
        std::exchange(m_picturesFor, conditions) != conditions)
        m_pictures.clear();
    const int rowHeight = std::max(m_layout.pitch().height(), 1);
    const int top = verticalScrollBar()->value();
    const int first = top / rowHeight * m_layout.columns;
    const int end = std::min(((top + height()) / rowHeight + 1) * m_layout.columns, count());
    std::erase_if(m_pictures, [&](const auto& entry) { return entry.first < first || entry.first >= end; });

    QRegion changed;
    bool anyClockRuns = false;
    const Duration moment = m_playhead.momentAt(Clock::now());
    for (int place = first; place < end && !m_layout.tile.size.isEmpty(); ++place) {
        const Tile& tile = m_seating.tileAt(place, moment);
        TilePicture& picture = m_pictures.try_emplace(place, m_layout.tile, m_picturesFor.second).first->second;
        if (const QRect part = picture.show(tile, m_boards); !part.isEmpty())
            changed += part.translated(rectOf(place).topLeft()).adjusted(-1, -1, 1, 1);
        anyClockRuns |= tile.players.white.isThinking || tile.players.black.isThinking;
    }
    if (anyClockRuns && m_playhead.pace > 0 && isVisible())
        m_clockTick.start(tickMs, this);
    else
        m_clockTick.stop();
    return changed;
}

void BoardGrid::paintEvent(QPaintEvent* event) {
    if (m_pictures.empty() || m_picturesFor != std::pair(theme().revision, devicePixelRatio()))
        redraw();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().background);
    {
        const DevicePixels pixels(painter);
        for (const auto& [place, picture] : m_pictures) {
            if (const QRect rect = rectOf(place); event->region().intersects(rect))
                painter.drawPixmap(QRect(pixels.map(rect).topLeft(), picture.pixmap().size()), picture.pixmap());
        }
    }
    if (hasFocus() && count() > 1)
        paintOutline(painter, rectOf(m_current), theme().accent, m_layout.tile.radius);
}

void BoardGrid::resizeEvent(QResizeEvent*) {
    arrange();
    redraw();
}

void BoardGrid::scrollContentsBy(int, int) {
    redraw();
    viewport()->update();
}

void BoardGrid::timerEvent(QTimerEvent* event) {
    if (event->timerId() == m_clockTick.timerId())
        viewport()->update(redraw());
}

void BoardGrid::hideEvent(QHideEvent*) {
    m_clockTick.stop();
}

void BoardGrid::keyPressEvent(QKeyEvent* event) {
    const int page = m_layout.columns * std::max(height() / std::max(m_layout.pitch().height(), 1), 1);
    switch (event->key()) {
    case Qt::Key_Left: return setCurrent(m_current - 1);
    case Qt::Key_Right: return setCurrent(m_current + 1);
    case Qt::Key_Up: return setCurrent(m_current < m_layout.columns ? m_current : m_current - m_layout.columns);
    case Qt::Key_Down: return setCurrent(m_current + m_layout.columns);
    case Qt::Key_PageUp: return setCurrent(m_current - page);
    case Qt::Key_PageDown: return setCurrent(m_current + page);
    case Qt::Key_Home: return setCurrent(0);
    case Qt::Key_End: return setCurrent(count() - 1);
    case Qt::Key_Enter:
    case Qt::Key_Return: return choose(m_current);
    default: event->ignore();
    }
}

void BoardGrid::mousePressEvent(QMouseEvent* event) {
    const auto place = placeAt(event->pos());
    if (place)
        setCurrent(*place);
    if (place && event->button() == Qt::LeftButton)
        choose(*place);
}

void BoardGrid::choose(int place) {
    if (const auto game = m_seating.gameAt(place))
        emit gameChosen(*game);
}

void BoardGrid::focusInEvent(QFocusEvent*) {
    if (count() > 0)
        setAccessibleDescription(Tiles::describe(tileAt(m_current)));
    viewport()->update();
}

void BoardGrid::focusOutEvent(QFocusEvent*) {
    viewport()->update();
}

bool BoardGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto place = placeAt(help->pos()))
        QToolTip::showText(help->globalPos(), Format::toolTip(Tiles::describe(tileAt(*place))), viewport(),
                           rectOf(*place));
    return true;
}

std::optional<int> BoardGrid::placeAt(QPoint point) const {
    for (const auto& [place, picture] : m_pictures) {
        if (place < count() && rectOf(place).contains(point))
            return place;
    }
    return std::nullopt;
}

void BoardGrid::setCurrent(int place) {
    if (count() == 0)
        return;
    m_current = std::clamp(place, 0, count() - 1);
    const QRect rect = m_layout.rectOf(m_current);
    verticalScrollBar()->setValue(
        std::max(std::min(verticalScrollBar()->value(), rect.top()), rect.bottom() + 1 - height()));
    setAccessibleName(tr("Board %1 of %2").arg(m_current + 1).arg(count()));
    setAccessibleDescription(Tiles::describe(tileAt(m_current)));
    viewport()->update();
}

} // namespace shoal::ui
