#include "ui/board/men.h"

#include "ui/theme/resource.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace shoal::ui {
namespace {

using chess::Color;
using chess::Figure;

/// Men are drawn in a square of this side, and scaled.
constexpr QRectF manBox(0, 0, 100, 100);

QByteArray svgOf(std::string_view picture, Color side, VariantLook::Set set, bool flipped) {
    constexpr std::array folders{"default", "shogi", "xiangqi"};
    const bool asWhite = (side == Color::White) != (flipped && set == VariantLook::Set::Shogi);
    QByteArray svg = resource(
        QString("pieces/%1/%2%3.svg")
            .arg(folders[static_cast<std::size_t>(set)], asWhite ? "White" : "Black", QString::fromLatin1(picture)));
    if (set == VariantLook::Set::Western && picture != "Duck") {
        for (const char* cream : {"#ffffcc", "#fdfdca", "#ffffc0", "#ffffcf"})
            svg.replace(cream, theme().board.men.white.name().toLatin1());
    }
    if (set == VariantLook::Set::Shogi)
        svg.replace("#d3bc5f", theme().board.shogiMan.name().toLatin1());
    return svg;
}

/// The outlines of small men are thinner than a pixel, so they get a rim.
QPixmap withRim(const QPixmap& man) {
    QPixmap rimmed(man.size());
    rimmed.fill(Qt::transparent);
    QPainter painter(&rimmed);
    painter.setOpacity(0.22);
    for (const QPoint shift : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
        painter.drawPixmap(shift, man);
    painter.setOpacity(1);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(rimmed.rect(), theme().board.men.black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawPixmap(0, 0, man);
    return rimmed;
}

void paintWall(QPainter& painter) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().board.wall);
    painter.drawRoundedRect(manBox.adjusted(6, 6, -6, -6), 10, 10);
}

void paintLetteredDisc(QPainter& painter, const Figure& figure) {
    const BoardColors& colors = theme().board;
    painter.setPen(QPen(colors.men.black, 3));
    painter.setBrush(colors.men[figure.color]);
    painter.drawEllipse(manBox.center(), 38, 38);

    QFont font = fontOf(Type::Strong);
    font.setPixelSize(48);
    QPainterPath letter;
    letter.addText(0, 0, font, QChar(figure.letter));
    letter.translate(manBox.center() - letter.boundingRect().center());
    painter.fillPath(letter, colors.men[opposite(figure.color)]);
}

void paintPromotionMark(QPainter& painter) {
    painter.setPen(QPen(theme().board.men.white, 3));
    painter.setBrush(theme().board.promotion);
    painter.drawEllipse(QPointF(82, 18), 10, 10);
}

} // namespace

QPixmap drawMan(const Figure& figure, const VariantLook& look, bool flipped, int size) {
    constexpr double otherBoardOpacity = 0.45;
    constexpr int rimBelow = 20;
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / manBox.width(), size / manBox.height());

    const std::string_view picture = look.pictureOf(figure);
    if (!picture.empty())
        QSvgRenderer(svgOf(picture, figure.color, look.set, flipped)).render(&painter, manBox);
    else if (figure.isWall())
        paintWall(painter);
    else
        paintLetteredDisc(painter, figure);

    const bool pictureShowsPromotion = !picture.empty() && figure.promotion == Figure::Promotion::Flipped;
    if (figure.promotion != Figure::Promotion::None && !pictureShowsPromotion)
        paintPromotionMark(painter);
    if (figure.mirrored) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.setOpacity(1 - otherBoardOpacity);
        painter.fillRect(manBox, theme().board.ink);
    }
    painter.end();
    return size < rimBelow && figure.color == Color::White ? withRim(pixmap) : pixmap;
}

} // namespace shoal::ui
