#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/uci/fairy.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"
#include "tests/uci/engines.h"

namespace shoal::uci {

class RealEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void playsAndFindsAMate_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("Stockfish") << QStringList{"stockfish"};
        QTest::newRow("Fairy-Stockfish") << QStringList{"fairy-stockfish"};
        QTest::newRow("Ethereal") << QStringList{"ethereal-chess"};
        QTest::newRow("Glaurung") << QStringList{"glaurung"};
        QTest::newRow("Toga") << QStringList{"toga2"};
        QTest::newRow("GNU Chess") << QStringList{"gnuchess", "--uci"};
    }

    void playsAndFindsAMate() {
        QFETCH(QStringList, command);
        const auto program = findInstalled(command.first());
        QVERIFY2(program, "The engine is not installed. installer/test installs it.");
        const QTemporaryDir folder;
        Engine engine({*program, command.mid(1), folder.path()});
        await(engine.identify());
        SHOAL_CONTAINS(engine.identity().name, QTest::currentDataTag());
        QVERIFY(engine.set("Hash", "16"));
        engine.set({{"Threads", "1"}, {"OwnBook", "false"}});
        engine.newGame();
        await(engine.sync());

        const std::vector<std::string> moves{"a2a3", "h7h6", "h2h3"};
        chess::Position position = chess::startPosition();
        for (const std::string& move : moves)
            position.play(chess::parseUci(position, move).value());
        engine.setPosition(chess::startFen, moves);
        const Verdict opening = await(engine.search({.depth = 5}));
        QVERIFY(chess::parseUci(position, opening.bestMove.value()));
        QVERIFY(std::holds_alternative<chess::Centipawns>(opening.line.value().score.value()));
        QVERIFY(opening.line->pv.starts_with(*opening.bestMove));
        QVERIFY(opening.effort.nodes > 0);

        engine.setPosition("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", {});
        const Verdict mate = await(engine.search({.depth = 5}));
        QCOMPARE(mate.bestMove.value(), "a1a8");
        QVERIFY(mate.line.value().score == chess::Score(chess::MateIn{1}));
    }

    void fairyStockfishShowsItsVariantsAndPositions() {
        Engine engine({.program = findInstalled("fairy-stockfish").value()});
        await(engine.identify());
        QVERIFY(fairy::knowsVariant(engine.identity(), "crazyhouse"));
        QVERIFY(!fairy::knowsVariant(engine.identity(), "Crazyhouse"));
        QVERIFY(engine.set("UCI_Variant", "crazyhouse"));
        engine.setPosition("4k3/8/8/8/8/8/4p3/4K3[] w - - 0 1", std::vector<std::string>{"e1e2"});
        engine.send("d");
        QCOMPARE(fairy::fensIn(await(engine.sync())), std::vector<std::string>{"4k3/8/8/8/8/8/4K3/8[P] b - - 0 1"});
    }
};

SHOAL_SUITE(RealEnginesTest);

} // namespace shoal::uci

#include "real_engines_test.moc"
