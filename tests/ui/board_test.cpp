#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "ui/board/board_painter.h"
#include "ui/board/changes.h"
#include "ui/board/men.h"
#include "ui/theme/board_styles.h"

#include <QApplication>
#include <QPainter>

namespace shoal::ui {
namespace {

using chess::Color;

constexpr QRect boardRoom(0, 0, 480, 480);

QImage pictureOf(const Scene& scene, double pixelRatio = 1) {
    QImage image(boardRoom.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    BoardPainter().paint(painter, boardRoom, scene);
    return image;
}

/// The places on which two scenes of one size differ, as in "e2 e4".
QString placesThatDiffer(const Scene& a, const Scene& b) {
    const BoardGeometry geometry(a, boardRoom);
    const QImage first = pictureOf(a);
    const QImage second = pictureOf(b);
    QStringList places;
    for (int file = 0; file < a.diagram.files(); ++file) {
        for (int rank = 0; rank < a.diagram.ranks(); ++rank) {
            if (first.copy(geometry.rectOf({file, rank})) != second.copy(geometry.rectOf({file, rank})))
                places << QChar('a' + file) + QString::number(rank + 1);
        }
    }
    return places.join(' ');
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Scheme::Dark, BoardStyle::Slate); }

    void nothingDiffersOutsideTheChangesAtAnyScale() {
        const testing::FeedGame game = testing::makeFeed({.games = 1}).games.front();
        chess::Position position = chess::startPosition();
        Scene before = sceneOf(toFen(position), {});
        for (int ply = 0; const std::string& move : game.moves) {
            position.play(parseUci(position, move).value());
            Scene after = sceneOf(toFen(position), {}, move);
            after.moveProgress = ply % 3 == 0 ? 0.4 : 1;
            after.arrows.resize(ply % 4 == 0 ? 1 : 0, {chess::placesOf(game.moves[ply / 2])});
            const double ratio = std::array{1.0, 1.25, 1.33, 1.5, 2.0}[ply++ % 5];
            const QRegion changes = changesBetween(before, after, boardRoom);
            QVERIFY(changes != boardRoom);
            const auto outside = [&](const Scene& scene) {
                QImage picture = pictureOf(scene, ratio);
                for (const QRect& part : changes)
                    QPainter(&picture).fillRect(part, Qt::red);
                return picture;
            };
            QCOMPARE(outside(after), outside(before));
            before = after;
        }
    }

    void squaresHaveSharpEdgesAtAnyScale() {
        for (const double ratio : {1.0, 1.25, 1.33, 1.5, 2.0}) {
            const QImage image = pictureOf(sceneOf({}, {}), ratio);
            QSet<QRgb> colors;
            for (int step = 0; step < image.width(); ++step)
                colors << image.pixel(step, image.height() / 3) << image.pixel(image.width() / 3, step);
            colors.remove(0);
            QCOMPARE(colors, (QSet{theme().board.light.rgb(), theme().board.dark.rgb()}));
        }
    }

    void whiteMenAreWhiteAndA1IsDark() {
        const Scene scene = sceneOf(chess::startFen, {});
        const BoardGeometry geometry(scene, boardRoom);
        const QImage image = pictureOf(scene);
        QCOMPARE(image.pixelColor(geometry.rectOf({0, 1}).center() + QPoint(0, 12)), QColor(Qt::white));
        QCOMPARE(image.pixelColor(boardRoom.bottomLeft()), theme().board.dark);
    }

    void marksTheLastMoveAndCheck() {
        constexpr auto fen = "4k3/8/8/8/8/8/8/K3R3 b - - 1 1";
        const Scene marked = sceneOf(fen, "chess", "h1e1");
        QCOMPARE(placesThatDiffer(marked, {.diagram = marked.diagram}), "e1 e8 h1");
    }

    void arrowsFlipWithTheBoard() {
        Scene plain = sceneOf({}, {});
        plain.flipped = true;
        Scene scene = plain;
        scene.arrows = {{chess::placesOf("a1a3"), Color::Black}, {chess::placesOf("N@f7")}, {chess::placesOf("a1l9")}};
        QCOMPARE(placesThatDiffer(scene, plain), "a1 a2 a3 f7");
        QCOMPARE(BoardGeometry(scene, boardRoom).rectOf({0, 0}).topRight(), boardRoom.topRight());
    }

    void drawsAManOnItsWay() {
        const Scene arrived = sceneOf("4k3/8/8/8/4P3/8/8/4K3 b - - 0 1", {}, "e2e4");
        Scene halfway = arrived;
        halfway.moveProgress = 0.5;
        QCOMPARE(placesThatDiffer(halfway, arrived), "e3 e4");
    }

    void everyKindOfManLooksDifferent_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("men");
        QTest::newRow("unknown") << "mystery" << "K Q R B N P A Z +P Q~ |Q *";
        QTest::newRow("capablanca960") << "capablanca960" << "K Q R B N P A C";
        QTest::newRow("shogi") << "shogi" << "K R B G S N L P +R +B +S +N +L +P";
        QTest::newRow("xiangqi") << "xiangqi" << "K A B N R C P";
        QTest::newRow("janggi") << "janggi" << "K A B N R C P";
        QTest::newRow("ataxx") << "ataxx" << "P *";
        QTest::newRow("shogun") << "shogun" << "F +F +P +N +B +R";
        QTest::newRow("others") << "shinobi" << "D L J C";
    }

    void everyKindOfManLooksDifferent() {
        QFETCH(const QString, variant);
        QFETCH(const QString, men);
        QList<QImage> seen{QImage(64, 64, QImage::Format_ARGB32_Premultiplied)};
        seen.front().fill(Qt::transparent);
        QStringList spellings = men.split(' ') + men.toLower().split(' ');
        spellings.removeDuplicates();
        for (const QString& man : spellings) {
            const Scene scene = sceneOf((man + "7/8 w - - 0 1").toStdString(), variant.toStdString());
            const auto& figure = scene.diagram.at({0, 1});
            QVERIFY2(figure, qPrintable(man));
            const QImage picture = drawMan(figure.value_or(chess::Figure()), *scene.look, false, 64).toImage();
            QVERIFY2(!seen.contains(picture), qPrintable(man));
            seen << picture;
        }
    }

    void theSidesDifferEvenOnTinyBoards() {
        for (const char* variant : {"chess", "shogi", "xiangqi", "janggi", "ataxx"}) {
            const auto middleOf = [&](Color side) {
                return drawMan({.letter = 'P', .color = side}, lookOf(variant), false, 7).toImage().pixelColor(3, 4);
            };
            QVERIFY2(std::abs(middleOf(Color::White).red() - middleOf(Color::Black).red()) > 100, variant);
        }
    }

    void janggiHasBlueAndRedMenOfItsOwn() {
        const auto middleOf = [](Color side) {
            return drawMan({.letter = 'P', .color = side}, lookOf("janggi"), false, 64).toImage().pixel(32, 38);
        };
        QCOMPARE(middleOf(Color::White) & RGB_MASK, janggiColors.white);
        QCOMPARE(middleOf(Color::Black) & RGB_MASK, janggiColors.black);
    }

    void theLargestBoardAndItsPocketsFit() {
        const Scene scene = sceneOf("k11/12/12/12/12/12/12/12/12/11K[QQp] w - - 0 1", {});
        const BoardGeometry geometry(scene, boardRoom);
        QCOMPARE(geometry.board().size(), QSize(480, 400));
        QVERIFY(boardRoom.contains(geometry.pocketOf(Color::White) | geometry.pocketOf(Color::Black)));

        const QImage fewer = pictureOf(sceneOf("k11/12/12/12/12/12/12/12/12/11K[Qp] w - - 0 1", {}));
        QVERIFY(fewer.copy(geometry.pocketOf(Color::White)) != pictureOf(scene).copy(geometry.pocketOf(Color::White)));
        QCOMPARE(fewer.copy(geometry.pocketOf(Color::Black)), pictureOf(scene).copy(geometry.pocketOf(Color::Black)));
    }
};

SHOAL_SUITE(BoardTest, QApplication);

} // namespace shoal::ui

#include "board_test.moc"
