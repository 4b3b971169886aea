#include "core/base/files.h"
#include "core/setup/flags.h"
#include "core/setup/quoting.h"
#include "core/state/report.h"
#include "core/studio/demo.h"
#include "tests/support/compare.h"
#include "tests/support/eventually.h"
#include "tests/support/scripted_engine.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace shoal::ui {

using namespace testing;

class PlayTest : public testing::DeskSuite {
    Q_OBJECT

    using Phase = studio::Organiser::Phase;

    studio::Organiser& organiser() const { return m_desk->backing().organiser; }
    const state::State& watched() const { return m_desk->backing().viewer.frame().state; }
    bool canStart() const { return m_desk->find("Start") && m_desk->find("Start")->isEnabled(); }

    void openPlay() {
        m_desk->click("Play");
        SOON(canStart());
    }

    void choose(const QString& name, const QString& entry) const {
        auto* box = m_desk->find<QComboBox>(name);
        QVERIFY2(box && box->findText(entry) >= 0, qPrintable(entry));
        while (box->currentText() != entry)
            QTest::keyClick(box, box->findText(entry) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }

    void clickEngine(const QString& name, int x) const {
        auto* list = m_desk->find<QListWidget>("Engines");
        const QRect row = list->visualItemRect(list->findItems(name, Qt::MatchStartsWith).value(0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {x, row.center().y()});
    }

    void select(const QString& engine) const { clickEngine(engine, 100); }

    void pickOnly(const QStringList& engines) const {
        m_desk->click("Pick none");
        for (const QString& engine : engines)
            clickEngine(engine, 18);
    }

    void setDepth(const QString& plies) const {
        choose("Limit", "Depth");
        m_desk->type("Limit value", plies);
    }

    void playToTheEnd() {
        m_desk->click("Start");
        SOON(organiser().report().end);
        QCOMPARE(errorOf(organiser().report().end.value_or(fail("no end"))), "");
        SOON(!frame().inputs.empty() && asText(frame().inputs.front().name) == organiser().report().recording &&
             m_desk->says("· finished"));
    }

private slots:
    void init() {
        DeskSuite::init();
        openPlay();
    }

    void theDefaultsStartAndTheGamesAppearInWatchWithWdl() {
        m_desk->click("Start");
        SOON(watched().moves() >= 2 && m_desk->find("Boards"));
        const state::Game& game = *watched().games().begin();
        QVERIFY(game.names.white.starts_with("Stockfish"));
        QVERIFY(game.play && game.play->bookPlies >= 8 && game.play->thinking.white.main.wdl);
        QCOMPARE(organiser().coresInUse(), m_desk->backing().planner.plan().settings.concurrency);
        m_desk->click("Play");
        m_desk->click("Stop");
        SOON(m_desk->says("stopped"));
        QCOMPARE(organiser().coresInUse(), 0);
    }

    void itPausesStopsAndResumesAfterARestart() {
        pickOnly({"Stockfish", "Ethereal"});
        setDepth("4");
        m_desk->type("Rounds", "20");
        m_desk->type("Games at once", "1");
        connect(&organiser(), &studio::Organiser::began, this, [this] {
            m_desk->click("Play");
            m_desk->click("Pause");
        });
        m_desk->click("Start");
        SOON(m_desk->says("paused"));
        QCOMPARE(organiser().coresInUse(), 0);
        const int beforePause = organiser().report().gamesPlayed();
        m_desk->click("Go on");
        QVERIFY(eventually([&] { return organiser().report().gamesPlayed() > beforePause; }));
        m_desk->click("Stop");
        SOON(m_desk->says("stopped") && m_desk->find("Resume"));

        restart();
        openPlay();
        m_desk->click("Resume the last one");
        SOON(organiser().report().isComplete() && standingsOf(watched()).games == 40);
        QCOMPARE(gamesOf(watched()).size(), 40);
        const QString pgn = QFileInfo(organiser().report().recording).dir().filePath("games.pgn");
        QCOMPARE(asText(readFile(pgn, 1 << 20).value()).count("[Result "), 40);
        restart();
        openPlay();
        QVERIFY(!m_desk->find("Resume the last one"));
    }

    void fewerGamesAtOnceCanBeChosenWhileItRuns() {
        pickOnly({"Stockfish", "Ethereal"});
        setDepth("1");
        m_desk->type("Rounds", "5000");
        m_desk->type("Games at once", "4");
        m_desk->click("Start");
        SOON(organiser().report().gamesPlayed() > 0);
        m_desk->click("Play");
        m_desk->pick("4 games at once", "2 games at once");
        const int played = organiser().report().gamesPlayed();
        SOON(organiser().report().gamesPlayed() > played + 8 && organiser().coresInUse() == 2);
        int most = 0;
        connect(&organiser(), &studio::Organiser::changed, &m_desk->window(),
                [&] { most = std::max(most, organiser().report().runningGames); });
        const int later = organiser().report().gamesPlayed() + 4;
        const bool wentOn = eventually([&] { return organiser().report().gamesPlayed() > later; });
        m_desk.reset();
        QVERIFY(wentOn);
        QCOMPARE(most, 2);
    }

    void aSecondBuildOfAnEngineIsNamedAfterItsFile() {
        studio::Planner& planner = m_desk->backing().planner;
        const studio::Candidate first = planner.plan().engines.front();
        QVERIFY(QFile::link(first.entrant.command.program, m_folder->filePath("patched")));
        QVERIFY(planner.addProgram(m_folder->filePath("patched")));
        SOON_EQUAL(planner.plan().engines.back().name(), first.name() + " (patched)");
    }

    void aSetUpIsSavedAndOpenedAgain() {
        const auto choose = [this](const QString& item, const QString& path) {
            m_desk->pick("Set-ups", item);
            m_desk->chooseFile(path);
        };
        pickOnly({"Stockfish", "Ethereal"});
        m_desk->type("Rounds", "7");
        m_desk->backing().planner.edit([](studio::Plan& plan) {
            std::erase_if(plan.engines, [](const studio::Candidate& engine) { return !engine.isPicked; });
            plan.engines.front().entrant.greetings = {"login token hunter22"};
        });
        choose("Save this set-up…", m_folder->filePath("duel"));
        QVERIFY(!contains(readFile(m_folder->filePath("duel.json"), 1 << 20).value(), "hunter22"));
        restart();
        openPlay();
        m_desk->click("Reset");
        pickOnly({"Glaurung", "Toga", "Stockfish"});
        choose("Open a set-up…", fileWith("broken.json", "{"));
        QVERIFY(m_desk->says("cannot be opened as a set-up") && m_desk->says("3 engines"));
        choose("Open a set-up…", m_folder->filePath("duel.json"));
        SOON(m_desk->says("2 engines · 14 games"));
        QVERIFY(m_desk->backing().planner.plan().engines.size() > 2);
    }

    void optionsAreEditedInTheirOwnFormAndRemembered() {
        select("Glaurung");
        m_desk->click("OwnBook");
        select("Stockfish");
        m_desk->type("Hash", "0");
        QVERIFY(!canStart() && m_desk->says("Hash"));
        m_desk->type("Hash", "24");
        m_desk->type("Engine's name", "Tuned fish");
        choose("Own limit", "Nodes a move");
        restart();
        openPlay();
        QCOMPARE(m_desk->find<QLineEdit>("Hash")->text(), "24");

        m_desk->click("Copy");
        const QString line = QGuiApplication::clipboard()->text();
        for (const char* part : {"option.Hash=24", "Tuned fish", "nodes=100000", "option.OwnBook=false"})
            SHOAL_CONTAINS(line, part);
        std::vector<std::string> flags;
        for (const QString& word : setup::splitArguments(line.toStdString()).value().mid(2))
            flags.push_back(word.toStdString());
        setup::Settings copied = setup::parseFlags(flags, 1024).value().settings;
        copied.pgn.reset();
        QVERIFY(copied == m_desk->backing().planner.settings().value());
    }

    void theCommandLineKeepsAnImportedMarginAndShowsNoSecret() {
        m_desk->backing().planner.edit([](studio::Plan& plan) {
            plan.limit = {.depth = 3, .margin = 123ms};
            for (studio::Candidate& engine : plan.engines)
                engine.entrant.greetings = {"login token hunter22"};
        });
        setDepth("4");
        m_desk->click("Copy");
        const QString line = QGuiApplication::clipboard()->text();
        for (const char* part : {"depth=4", "timemargin=123", "<withheld>"})
            SHOAL_CONTAINS(line, part);
        QVERIFY(!line.contains("hunter22"));
    }

    void mistakesAreNamedInThePage() {
        m_desk->type("Limit value", "soon");
        QVERIFY(!canStart() && m_desk->says("Limit value: "));
        m_desk->click("Reset");
        choose("Format", "SPRT");
        QVERIFY(!canStart() && m_desk->says("first of two engines"));
        choose("Format", "Round robin");

        m_desk->pick("Add", "An engine's program…");
        m_desk->chooseFile("/bin/false");
        SOON(m_desk->says("The engine ") && m_desk->find("Try again"));
        m_desk->click("Remove from the list");
        QVERIFY(!m_desk->find("Try again"));

        QVERIFY(writeAtomically(m_folder->filePath("bad.epd"), "this is no position\n"));
        choose("Book", "No book");
        QTest::keyClick(m_desk->find("Book"), Qt::Key_Down);
        m_desk->chooseFile(m_folder->filePath("bad.epd"));
        m_desk->click("Start");
        SOON(m_desk->says("bad.epd") && organiser().phase() == Phase::Idle);
        QVERIFY(canStart());
        QVERIFY(QDir(m_folder->filePath("data/tournaments")).isEmpty());
    }

    void anSprtDrawsItsLlrInWatchAndHere() {
        pickOnly({"Stockfish", "Toga"});
        setDepth("1");
        select("Stockfish");
        choose("Own limit", "Depth");
        m_desk->type("Own limit value", "6");
        choose("Format", "SPRT");
        m_desk->type("Elo under H1", "300");
        playToTheEnd();
        for (const char* page : {"Watch", "Play"}) {
            m_desk->click(page);
            SOON(m_desk->says("H1 accepted"));
            SHOAL_CONTAINS(spokenBy(m_desk->find("LLR chart")), "between -2.94 and 2.94");
        }
    }

    void aSwissShowsItsRoundsAndAKnockoutItsBracket() {
        pickOnly({"Stockfish", "Ethereal", "Fairy"});
        setDepth("2");
        choose("Format", "Swiss");
        m_desk->type("Rounds", "2");
        playToTheEnd();
        SOON(m_desk->says("SWISS · round 2 of 2"));
        SHOAL_CONTAINS(spokenBy(m_desk->find("Rounds")), "bye");

        m_desk->click("Play");
        m_desk->click("New tournament");
        choose("Format", "Knockout");
        playToTheEnd();
        SOON(m_desk->says("KNOCKOUT · round 2 of 2"));
        SOON_EQUAL(standingsOf(watched()).rows.at(0).roundReached, 3);
        SHOAL_CONTAINS(spokenBy(m_desk->find("Bracket")), standingsOf(watched()).rows.at(0).name);
        m_desk->click("Enlarge");
        SOON(m_desk->find("Bracket")->width() > m_desk->window().width() / 2);
    }

    void anEnginePlaysItsCopyInAVariant() {
        select("Fairy");
        m_desk->click("Make a copy, to play it with other options");
        choose("Variant", "3check");
        setDepth("2");
        m_desk->type("Rounds", "1");
        playToTheEnd();
        QCOMPARE(standingsOf(watched()).games, 2);
        QCOMPARE(gamesOf(watched()).at(0)->variant, "3check");
    }

    void aForfeitLeadsFromTheProgressToItsGames() {
        const testing::ScriptedEngine cheat({{"go", {"say info score cp 0", "say bestmove a1a1"}}});
        studio::Planner& planner = m_desk->backing().planner;
        QVERIFY(planner.addProgram(cheat.program()));
        SOON(planner.plan().engines.back().answer.has_value());
        pickOnly({"Glaurung", QString::fromStdString(planner.plan().engines.back().name())});
        setDepth("1");
        m_desk->type("Rounds", "1");
        playToTheEnd();
        m_desk->click("Play");
        SOON_EQUAL(m_desk->columnOf("Forfeits", 2), QStringList("2 games"));
        const auto* table = m_desk->find<QTableView>("Forfeits");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        SOON(m_desk->find("All games") && m_desk->rowsOf("All games").size() == 2);
    }

    void theDemoKeepsTheSourcesThatCameWithItAndIsNotPlayedTwice() {
        m_desk->presence().carryOut({.sources = {fileWith("one.pgn", "1. e4 e5 1-0")}, .playsDemo = true});
        SOON(watched().moves() > 2 && frame().inputs.size() == 2);
        const QString folder = QFileInfo(organiser().report().recording).path();
        SHOAL_CONTAINS(errorOf(studio::prepareDemo(studio::DemoPace::ForBoards, folder, 2, {})), "another demo");
    }

    void theDemoPlaysLiveAndIsNotOfferedAgain() {
        organiser().startDemo();
        SOON(watched().moves() > 0 && m_desk->says("Shoal's demo") && m_desk->find("Boards"));
        SOON(m_desk->says("· live"));
        restart();
        openPlay();
        QVERIFY(!m_desk->find("Resume the last one"));
    }
};

SHOAL_SUITE(PlayTest, QApplication);

} // namespace shoal::ui

#include "play_test.moc"
