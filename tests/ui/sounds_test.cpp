#include "core/base/files.h"
#include "core/base/format.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/theme/resource.h"

#include <QAbstractButton>

namespace shoal::ui {
namespace {

using PlayMode = feed::Playhead::Mode;

constexpr state::GameId onlyGame{0};

testing::Feed oneGame() {
    return testing::makeFeed({.games = 1, .boards = 1, .longestGame = 12, .stamped = true});
}

/// A frame after each event, as when they are played at a speed.
std::vector<studio::Frame> framesOf(const testing::Feed& feed, PlayMode mode, double speed = 1) {
    std::vector<studio::Frame> frames;
    state::State state;
    for (const events::Event& event : feed.events) {
        state.apply(event);
        const Instant seenAt = Instant(1h) + scaled(state.now(), 1 / speed);
        frames.push_back({.state = state, .head = state, .playhead = {mode, speed, speed, state.now(), seenAt}});
    }
    return frames;
}

/// An `m` for each move that is heard, and an `R` for each result.
QString heardIn(const std::vector<studio::Frame>& frames, std::optional<state::GameId> inView = onlyGame) {
    Cues cues;
    QString heard;
    for (const studio::Frame& frame : frames) {
        if (const auto cue = cues.take(frame, inView))
            heard += cue == Cue::Move ? 'm' : 'R';
    }
    return heard;
}

std::string samplesOf(const QString& sound) {
    return resource("sounds/" + sound + ".wav").sliced(44).chopped(2).toStdString();
}

} // namespace

class SoundsTest : public QObject {
    Q_OBJECT

    /// ALSA reads nothing else, so no real device is ever opened.
    void configureAudio(const std::string& text) {
        QVERIFY(writeAtomically(m_folder->filePath("alsa.conf"), text));
        qputenv("ALSA_CONFIG_PATH", m_folder->filePath("alsa.conf").toLocal8Bit());
    }

    bool hasPlayed(const QString& sound) const {
        return contains(readFile(m_folder->filePath("heard"), 1 << 24).value_or(""), samplesOf(sound));
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        configureAudio(fmt::format("pcm.default {{ type file; file '{}'; truncate false; slave.pcm.type null }}\n",
                                   m_folder->filePath("heard")));
    }

    void eachMoveInViewAndTheResultAreHeard() {
        const testing::Feed feed = oneGame();
        for (const PlayMode mode : {PlayMode::Live, PlayMode::Playing}) {
            const QString heard = heardIn(framesOf(feed, mode));
            // The first move or two may fall within the game's first second.
            QVERIFY2(heard.count('m') >= std::ssize(feed.games[0].evals) - 2, qPrintable(heard));
            QVERIFY(heard.count('m') <= std::ssize(feed.games[0].evals));
            QCOMPARE(heard.indexOf('R'), heard.size() - 1);
        }
        QCOMPARE(heardIn(framesOf(feed, PlayMode::Live), std::nullopt), "R");
        QCOMPARE(heardIn(framesOf(feed, PlayMode::Live), state::GameId{1}), "");
    }

    void stepsAndFastPlayAreSilent() {
        QCOMPARE(heardIn(framesOf(oneGame(), PlayMode::Paused)), "");
        QCOMPARE(heardIn(framesOf(oneGame(), PlayMode::Playing, 2)), "");
        QVERIFY(heardIn(framesOf(oneGame(), PlayMode::Live, 100)).count('m') <= 1);
    }

    void seeksAreSilent() {
        std::vector<studio::Frame> frames = framesOf(oneGame(), PlayMode::Playing);
        std::erase_if(frames, [moment = Duration(-1)](const studio::Frame& frame) mutable {
            return std::exchange(moment, frame.playhead.moment) == frame.playhead.moment;
        });
        QVERIFY(!heardIn(frames).isEmpty());
        for (studio::Frame& frame : frames)
            frame.playhead.seenAt = Instant(1h) + frame.playhead.moment / 4;
        QCOMPARE(heardIn(frames), "");
    }

    void aCatchUpIsSilent() {
        testing::Feed feed = oneGame();
        for (events::Event& event : feed.events) {
            event.envelope.snapshot = true;
            event.envelope.received = events::Timestamp(1h);
        }
        QCOMPARE(heardIn(framesOf(feed, PlayMode::Live)), "");
    }

    void soundsAreOffUntilTurnedOnAndThenRemembered() {
        {
            testing::Desk desk(m_folder->path());
            desk.click("Settings");
            QVERIFY(!desk.find<QAbstractButton>("A move of the game in view")->isChecked());
            QVERIFY(!desk.find<QAbstractButton>("A result")->isChecked());
            desk.click("A result");
            SOON(hasPlayed("ding1"));
            QVERIFY(!hasPlayed("woodthunk"));
        }
        testing::Desk desk(m_folder->path());
        desk.click("Settings");
        QVERIFY(desk.find<QAbstractButton>("A result")->isChecked());
    }

    void theOnlyBoardsMovesReachTheDevice() {
        Preferences(m_folder->filePath("config/settings.ini")).set(Preference<bool>{"sounds/move"}, true);
        testing::Desk desk(m_folder->path());
        const QString path = m_folder->filePath("game.ndjson");
        QVERIFY(writeAtomically(path, testing::toNdjson(oneGame().events)));
        desk.drop(path);
        SOON(hasPlayed("woodthunk"));
    }

    void withoutADeviceThePageSaysSo() {
        configureAudio("pcm.other.type null\n");
        testing::Desk desk(m_folder->path());
        desk.click("Settings");
        desk.click("A result");
        SOON(desk.says("The audio device cannot be used"));
    }
};

SHOAL_SUITE(SoundsTest, QApplication);

} // namespace shoal::ui

#include "sounds_test.moc"
