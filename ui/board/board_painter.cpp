#include "ui/board/board_painter.h"

#include "ui/board/device_pixels.h"
#include "ui/board/men.h"
#include "ui/board/surface.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace shoal::ui {
namespace {

/// A size, and a few more values of up to eight bits each.
std::uint64_t packed(int size, auto... bytes) {
    auto key = static_cast<std::uint64_t>(size);
    ((key = key << 8 | static_cast<std::uint8_t>(bytes)), ...);
    return key;
}

bool isOnBoard(const Scene& scene, const std::optional<chess::Place>& place) {
    return place && scene.diagram.contains(*place);
}

void paintSquareEdge(QPainter& painter, const QRect& square) {
    constexpr int smallestFramed = 16;
    if (square.width() < smallestFramed)
        return;
    const int width = std::max(square.width() / 48, 1);
    for (const QRect& side : QRegion(square) - square.adjusted(width, width, -width, -width))
        painter.fillRect(side, theme().board.edge);
}

/// They lie over the marks of the squares, which would dim them.
void paintCoordinates(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const int inset = std::max(geometry.cell() / 24, 1);
    const auto label = [&](chess::Place place, int alignment, const QString& text) {
        painter.drawText(geometry.rectOf(place).adjusted(inset, 0, -inset, 0), alignment, text);
    };
    QFont font = fontOf(Type::Strong);
    font.setPixelSize(std::max(geometry.cell() / 6, 8));
    painter.setFont(font);
    painter.setPen(theme().board.coordinates);
    const int files = scene.diagram.files();
    const int ranks = scene.diagram.ranks();
    for (int file = 0; file < files; ++file)
        label({file, scene.flipped ? ranks - 1 : 0}, Qt::AlignRight | Qt::AlignBottom, QChar('a' + file));
    for (int rank = 0; rank < ranks; ++rank)
        label({scene.flipped ? files - 1 : 0, rank}, Qt::AlignLeft | Qt::AlignTop, QString::number(rank + 1));
}

void paintLastMove(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    for (const auto& place : {scene.lastMove.from, scene.lastMove.to}) {
        if (place && scene.diagram.contains(*place)) {
            const QColor color = theme().board.lastMove;
            // On wood, yellow needs more weight to be seen.
            const bool onWood = scene.look->surface != VariantLook::Surface::Chequered;
            painter.fillRect(geometry.rectOf(*place), onWood ? color.darker(135) : color);
            paintSquareEdge(painter, geometry.rectOf(*place));
        }
    }
}

void paintCheck(QPainter& painter, const QRectF& cell) {
    QColor color = theme().board.check;
    QRadialGradient glow(cell.center(), cell.width() * 0.68);
    glow.setColorAt(0.3, color);
    color.setAlpha(0);
    glow.setColorAt(1, color);
    painter.fillRect(cell, glow);
    paintSquareEdge(painter, cell.toRect());
}

void paintArrow(QPainter& painter, const BoardGeometry& geometry, const Scene& scene, const Arrow& arrow) {
    if (!arrow.move.to || !scene.diagram.contains(*arrow.move.to))
        return;
    const QColor color = theme().board.arrows[arrow.engine];
    const double cell = geometry.cell();
    const QPointF tip = geometry.centreOf(*arrow.move.to);
    painter.setPen(QPen(theme().board.edge, std::max(cell / 56, 1.0)));
    painter.setBrush(color);
    if (!arrow.move.from || !scene.diagram.contains(*arrow.move.from) || arrow.move.from == arrow.move.to) {
        QPainterPath ring;
        for (const double radius : {0.45 * cell, 0.35 * cell})
            ring.addEllipse(tip, radius, radius);
        painter.drawPath(ring);
        return;
    }
    const QLineF way(geometry.centreOf(*arrow.move.from), tip);
    const double length = way.length() / cell;
    const double neck = length - 0.42;
    const QPolygonF outline{{0.2, -0.08}, {neck, -0.08}, {neck, -0.23}, {length, 0},
                            {neck, 0.23}, {neck, 0.08},  {0.2, 0.08}};
    painter.drawPolygon(QTransform().translate(way.x1(), way.y1()).rotate(-way.angle()).scale(cell, cell).map(outline));
}

/// From the weakest to the strongest, as in chess and shogi, and then those of other games.
std::string lettersInHand(const std::vector<chess::Figure>& pockets, chess::Color side) {
    std::string letters;
    for (const chess::Figure& figure : pockets) {
        if (figure.color == side)
            letters += figure.letter;
    }
    std::ranges::sort(letters, {},
                      [](char letter) { return std::pair(std::string_view("PLNSGBRQ").find(letter), letter); });
    return letters;
}

void paintCount(QPainter& painter, const QRect& cell, int count) {
    const double side = std::max(cell.height() * 0.42, 11.0);
    const QRectF badge(cell.x() + cell.width() - side, cell.y() + cell.height() - side, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().board.banner);
    painter.drawEllipse(badge);
    QFont font = fontOf(Type::Strong);
    font.setPixelSize(qRound(side * 0.72));
    painter.setFont(font);
    painter.setPen(theme().board.onBanner);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
}

} // namespace

QPixmap BoardPainter::cached(const Key& key, const auto& draw) {
    if (const QPixmap* known = m_pictures.object(key))
        return *known;
    const QPixmap picture = draw();
    m_pictures.insert(key, new QPixmap(picture), qsizetype{picture.width()} * picture.height());
    return picture;
}

QPixmap BoardPainter::surface(const Scene& scene, int cell) {
    const auto traits = packed(cell, scene.diagram.files(), scene.diagram.ranks(), scene.flipped, 0, 0);
    return cached({scene.look, traits}, [&] { return drawSurface(scene, cell); });
}

QPixmap BoardPainter::man(const Scene& scene, const chess::Figure& figure, int size) {
    const auto traits = packed(size, figure.color, figure.promotion, figure.mirrored, scene.flipped, figure.letter);
    return cached({scene.look, traits}, [&] { return drawMan(figure, *scene.look, scene.flipped, size); });
}

void BoardPainter::paint(QPainter& painter, const QRect& room, const Scene& scene) {
    if (const std::pair conditions(theme().revision, room.size());
        std::exchange(m_picturesFor, conditions) != conditions)
        m_pictures.clear();
    if (room.isEmpty() || scene.diagram.files() == 0)
        return;
    const DevicePixels pixels(painter);
    const BoardGeometry geometry(scene, pixels.map(room));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawPixmap(geometry.board().topLeft(), surface(scene, geometry.cell()));
    paintLastMove(painter, geometry, scene);
    if (scene.check)
        paintCheck(painter, geometry.rectOf(*scene.check));
    if (scene.coordinates)
        paintCoordinates(painter, geometry, scene);
    paintMen(painter, geometry, scene);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const chess::Color side : chess::bothColors)
        paintPocket(painter, geometry.pocketOf(side), scene, side);
    for (const Arrow& arrow : scene.arrows)
        paintArrow(painter, geometry, scene, arrow);
}

void BoardPainter::paintMen(QPainter& painter, const BoardGeometry& geometry, const Scene& scene) {
    const auto& [from, to, newPiece] = scene.lastMove;
    const bool isMoving = scene.moveProgress < 1 && isOnBoard(scene, from) && isOnBoard(scene, to);
    for (int rank = 0; rank < scene.diagram.ranks(); ++rank) {
        for (int file = 0; file < scene.diagram.files(); ++file) {
            const chess::Place place{file, rank};
            if (const auto& figure = scene.diagram.at(place); figure && !(isMoving && place == to))
                painter.drawPixmap(geometry.rectOf(place).topLeft(), man(scene, *figure, geometry.cell()));
        }
    }
    if (!isMoving || !from || !to)
        return;
    if (const auto& figure = scene.diagram.at(*to)) {
        const QLineF way(geometry.rectOf(*from).topLeft(), geometry.rectOf(*to).topLeft());
        painter.drawPixmap(way.pointAt(scene.moveProgress).toPoint(), man(scene, *figure, geometry.cell()));
    }
}

void BoardPainter::paintPocket(QPainter& painter, const QRect& strip, const Scene& scene, chess::Color side) {
    const auto& pockets = scene.diagram.pockets();
    if (!pockets)
        return;
    // Where a number would hide its man, each man is shown.
    constexpr int countedFrom = 28;
    std::vector<std::pair<char, int>> counts;
    for (const char letter : lettersInHand(*pockets, side)) {
        if (counts.empty() || counts.back().first != letter || strip.height() < countedFrom)
            counts.emplace_back(letter, 0);
        ++counts.back().second;
    }
    const bool onWood = scene.look->surface != VariantLook::Surface::Chequered;
    painter.fillRect(strip, onWood ? theme().board.wood.darker(125) : theme().board.dark);
    const int step =
        std::min(strip.height(), (strip.width() - strip.height()) / std::max(static_cast<int>(counts.size()) - 1, 1));
    QRect cell(strip.topLeft(), QSize(strip.height(), strip.height()));
    for (const auto& [letter, count] : counts) {
        painter.drawPixmap(cell.topLeft(), man(scene, {.letter = letter, .color = side}, cell.height()));
        if (count > 1)
            paintCount(painter, cell, count);
        cell.translate(step, 0);
    }
}

} // namespace shoal::ui
