#pragma once

#include "core/state/state.h"
#include "core/tournament/played_game.h"
#include "core/tournament/tournament.h"
#include "tests/support/scripted_engine.h"

namespace shoal::tournament {

using testing::ScriptedEngine;

/// Two real engines that play a game in a few hundredths of a second.
inline const QString quickEngines =
    "-engine cmd=ethereal-chess name=A depth=2 -engine cmd=ethereal-chess name=B depth=1 -each option.Hash=2 ";

/// An empty folder that is the current one while it lasts. It has `book.epd`, with eight openings.
class Hall {
public:
    Hall();
    ~Hall();
    Q_DISABLE_COPY_MOVE(Hall)

private:
    QTemporaryDir m_folder;
    QString m_previous = QDir::currentPath();
};

void writeText(const QString& path, const QString& text);
QString textOf(const QString& path);
/// The first group of each match.
QStringList allOf(const QString& pattern, const QString& text);
QStringList tagsOf(const QString& name, const QString& path = "games.pgn");
std::vector<events::Event> eventsOf(const QString& path);
state::State stateOf(const QStringList& paths);

template <typename Body>
std::vector<Body> bodiesOf(const QString& path) {
    std::vector<Body> bodies;
    for (const events::Event& event : eventsOf(path)) {
        if (const auto* body = std::get_if<Body>(&event.body))
            bodies.push_back(*body);
    }
    return bodies;
}

/// An opponent without rules, whose transcript is of no interest.
const ScriptedEngine& plainEngine();

/// The flags that enter two scripts as A and B, for one game.
QString duel(const ScriptedEngine& a, const ScriptedEngine& b);

/// A tournament in this process, and all that it tells its observer.
class Run : public Observer {
public:
    /// Throws if the flags are refused.
    explicit Run(const QString& flags);

    /// Plays it, and gives why it failed, or nothing.
    std::string play();
    const PlayedGame& game() const { return games.at(0); }

    std::unique_ptr<Tournament> tournament;
    std::optional<Conclusion> conclusion;
    std::vector<PlayedGame> games;
    QStringList warnings;
    std::function<void()> atEachStart = [] {};
    std::function<void()> atEachEnd = [] {};

private:
    void gameStarted(const setup::Fixture&, int) override { atEachStart(); }
    void gameEnded(const PlayedGame& game, bool isKept) override;
    void warned(const Warning& warning) override { warnings << QString::fromStdString(warning.what); }

    std::string m_refusal;
};

/// The first game of a run, which must not fail.
PlayedGame gameOf(const QString& flags);

} // namespace shoal::tournament
