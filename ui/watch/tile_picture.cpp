#include "ui/watch/tile_picture.h"

#include "ui/board/changes.h"
#include "ui/board/eval_bar.h"
#include "ui/parts/format.h"
#include "ui/parts/painting.h"

namespace shoal::ui {

TilePicture::TilePicture(const TileLayout& layout, double pixelRatio)
    : m_layout(layout), m_pixmap(layout.size * pixelRatio) {
    m_pixmap.setDevicePixelRatio(pixelRatio);
    m_pixmap.fill(theme().background);
}

QRegion TilePicture::show(const Tile& tile, BoardPainter& boards) {
    if (tile == m_shown)
        return {};
    const Tile* before = m_shown && m_shown->isTroubled == tile.isTroubled ? &*m_shown : nullptr;
    const auto barPixels = [this](const Tile& each) { return qRound(each.whiteShare * m_layout.evalBar.height()); };

    if (!before)
        paintCard(tile);
    if (!before || before->board != tile.board)
        paintBoard(tile, before, boards);
    if ((!before || barPixels(*before) != barPixels(tile)) && open(m_layout.evalBar))
        paintEvalBar(m_painter, m_layout.evalBar, tile.whiteShare);
    for (const chess::Color side : chess::bothColors)
        paintPlayer(tile.players[side], before ? &before->players[side] : nullptr, side);
    if ((!before || before->caption != tile.caption) && open(m_layout.caption))
        paintCaption(tile.caption);
    if ((!before || before->eval != tile.eval) && open(m_layout.eval))
        paintText(m_painter, m_layout.eval, Format::eval(tile.eval), m_layout.clockType, theme().text,
                  figureAlignment());

    if (m_painter.isActive())
        m_painter.end();
    m_shown = tile;
    // With many small tiles, keeping their parts apart costs more than it saves.
    constexpr int smallestWidth = 256;
    const QRegion changed = std::exchange(m_changed, {});
    return m_layout.board.width() < smallestWidth ? changed.boundingRect() : changed;
}

bool TilePicture::open(const QRegion& part) {
    if (part.isEmpty())
        return false;
    if (!m_painter.isActive())
        m_painter.begin(&m_pixmap);
    m_painter.setClipRegion(part);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(part.boundingRect(), theme().card);
    m_changed |= part;
    return true;
}

void TilePicture::paintCard(const Tile& tile) {
    const QRect card({}, m_layout.size);
    open(card);
    m_painter.fillRect(card, theme().background);
    paintRounded(m_painter, card, theme().card, m_layout.radius);
    if (tile.isTroubled)
        paintOutline(m_painter, card, theme().warning, m_layout.radius);
}

void TilePicture::paintBoard(const Tile& tile, const Tile* before, BoardPainter& boards) {
    const Scene earlier = std::exchange(m_scene, sceneOf(tile.board.fen, tile.board.variant, tile.board.lastMove));
    const bool hasNoBanner = before && before->board.verdict.isEmpty() && tile.board.verdict.isEmpty();
    if (!open(hasNoBanner ? changesBetween(earlier, m_scene, m_layout.board) : m_layout.board))
        return;
    boards.paint(m_painter, m_layout.board, m_scene);
    if (!tile.board.verdict.isEmpty())
        paintBanner(tile);
}

void TilePicture::paintBanner(const Tile& tile) {
    const QRect board = m_layout.board;
    const Type type = m_layout.bannerType;
    const QFontMetrics metrics(fontOf(type));
    const auto fits = [&](const QString& text) {
        return metrics.horizontalAdvance(text) <= board.width() - space::tight;
    };

    QString text = Format::dotted({tile.board.verdict, tile.board.reason});
    if (!fits(text))
        text = tile.isTroubled && !fits(tile.board.verdict) ? "!" : tile.board.verdict;
    QRect banner(0, 0, board.width(), std::max(board.height() / 7, metrics.height()));
    banner.moveCenter(board.center());
    m_painter.fillRect(banner, theme().board.banner);
    paintText(m_painter, banner, text, type, theme().board.onBanner, Qt::AlignHCenter);
}

void TilePicture::paintPlayer(const Tile::Player& player, const Tile::Player* before, chess::Color side) {
    const QRect clock = m_layout.clocks[side];
    if ((!before || *before != player) && open(clock) && player.clock) {
        const QColor color = player.isThinking ? theme().accent : theme().dim;
        paintText(m_painter, clock, Format::clock(*player.clock), m_layout.clockType, color, figureAlignment());
    }
    // Without a clock, the name takes its room.
    const bool isWide = !player.clock && clock.y() == m_layout.names[side].y();
    const QRect name = isWide ? m_layout.names[side] | clock : m_layout.names[side];
    const bool isSame = before && (*before == player || (before->name == player.name && before->clock && player.clock));
    if (!isSame && open(name))
        paintText(m_painter, name, player.name, m_layout.nameType, theme().text);
}

void TilePicture::paintCaption(const QString& caption) {
    // Nothing may push out the move. A short part before it goes whole, and a long one, such as a path, is cut.
    constexpr int longestDropped = 12;
    const QFontMetrics metrics(fontOf(m_layout.captionType));
    const int room = m_layout.caption.width();
    QStringList parts = caption.split(" · ");
    while (parts.size() > 1 && parts.front().size() <= longestDropped &&
           metrics.horizontalAdvance(Format::dotted(parts)) > room)
        parts.removeFirst();
    paintText(m_painter, m_layout.caption, metrics.elidedText(Format::dotted(parts), Qt::ElideLeft, room),
              m_layout.captionType, theme().dim);
}

Qt::Alignment TilePicture::figureAlignment() const {
    return m_layout.clocks.white.x() == m_layout.names.white.x() ? Qt::AlignLeft : Qt::AlignRight;
}

} // namespace shoal::ui
