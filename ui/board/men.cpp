#include "ui/board/men.h"

#include "ui/theme/board_styles.h"
#include "ui/theme/resource.h"

#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace shoal::ui {
namespace {

using chess::Color;
using chess::Figure;
using Set = VariantLook::Set;

/// Men are drawn in a square of this side, and scaled.
constexpr QRectF manBox(0, 0, 100, 100);

QByteArray svgOf(std::string_view picture, Color side, Set set) {
    const char* folder = set == Set::Shogi ? "shogi" : set == Set::Xiangqi ? "xiangqi" : "default";
    QByteArray svg = resource(QString("pieces/%1/%2%3.svg")
                                  .arg(folder, side == Color::White ? "White" : "Black", QString::fromLatin1(picture)));
    if (set == Set::Western) {
        const QColor fill = picture == "Duck" ? QColor(duckColor) : theme().board.men.white;
        for (const char* cream : {"#ffffcc", "#fdfdca", "#ffffc0", "#ffffcf"})
            svg.replace(cream, fill.name().toLatin1());
    }
    if (set == Set::Shogi)
        svg.replace("#d3bc5f", theme().board.shogiMan.name().toLatin1());
    return svg;
}

QRectF scaledBox(double factor) {
    QRectF box({}, manBox.size() * factor);
    box.moveCenter(manBox.center());
    return box;
}

void paintJanggiMan(QPainter& painter, const Figure& figure, std::string_view picture) {
    const double factor = figure.letter == 'K' ? 1 : figure.letter == 'P' || figure.letter == 'A' ? 0.78 : 0.92;
    QPolygonF octagon;
    for (int corner = 0; corner < 8; ++corner)
        octagon << manBox.center() + QLineF::fromPolar(51 * factor, 22.5 + 45 * corner).p2();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().board.men.white);
    painter.drawPolygon(octagon);
    QSvgRenderer(svgOf(picture, Color::Black, Set::Western)).render(&painter, scaledBox(0.72 * factor));
    // This turns the picture's black into the side's colour, and leaves white as it is.
    painter.setCompositionMode(QPainter::CompositionMode_Screen);
    painter.setBrush(QColor(janggiColors[figure.color]));
    painter.drawPolygon(octagon);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(QPen(QColor(janggiColors[figure.color]), 5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(octagon);
}

/// Where a character would be a smudge, a solid shape at least tells whose man it is.
void paintToken(QPainter& painter, const Figure& figure, Set set, bool pointsUp) {
    painter.setPen(Qt::NoPen);
    if (set == Set::Shogi) {
        const QPolygonF wedge{{0, -48}, {30, -30}, {42, 44}, {-42, 44}, {-30, -30}};
        painter.setBrush(theme().board.men[figure.color]);
        painter.drawPolygon(QTransform::fromScale(1, pointsUp ? 1 : -1).map(wedge).translated(manBox.center()));
    } else {
        painter.setBrush(QColor((set == Set::Janggi ? janggiColors : xiangqiColors)[figure.color]));
        painter.drawEllipse(scaledBox(figure.letter == 'P' ? 0.75 : 0.95));
    }
}

void paintPicture(QPainter& painter, const Figure& figure, const VariantLook& look, bool flipped, int size) {
    constexpr int legibleFrom = 13;
    const std::string_view picture = look.pictureOf(figure);
    const Color atBottom = flipped ? Color::Black : Color::White;
    if (look.set != Set::Western && size < legibleFrom)
        paintToken(painter, figure, look.set, figure.color == atBottom);
    else if (look.set == Set::Janggi)
        paintJanggiMan(painter, figure, picture);
    else if (look.set == Set::Shogi) // Its pictures have a wide margin, and Black's are upside down.
        QSvgRenderer(svgOf(picture, figure.color == atBottom ? Color::White : Color::Black, look.set))
            .render(&painter, scaledBox(1.14));
    else
        QSvgRenderer(svgOf(picture, figure.color, look.set)).render(&painter, manBox);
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

void paintDisc(QPainter& painter, Color side) {
    painter.setPen(QPen(theme().board.men.black, 3));
    painter.setBrush(theme().board.men[side]);
    painter.drawEllipse(manBox.center(), 40, 40);
}

void paintLetteredDisc(QPainter& painter, const Figure& figure) {
    paintDisc(painter, figure.color);
    QFont font = fontOf(Type::Strong);
    font.setPixelSize(48);
    QPainterPath letter;
    letter.addText(0, 0, font, QChar(figure.letter));
    letter.translate(manBox.center() - letter.boundingRect().center());
    painter.fillPath(letter, theme().board.men[opposite(figure.color)]);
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
        paintPicture(painter, figure, look, flipped, size);
    else if (figure.isWall())
        paintWall(painter);
    else if (look.set == Set::Stones)
        paintDisc(painter, figure.color);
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
    const bool isPale = figure.color == Color::White && (look.set == Set::Western || look.set == Set::Stones);
    return size < rimBelow && isPale ? withRim(pixmap) : pixmap;
}

} // namespace shoal::ui
