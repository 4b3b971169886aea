#pragma once

#include "core/base/result.h"
#include "core/studio/frame.h"

#include <QObject>

#include <atomic>

namespace shoal::feed {
class Player;
}

namespace shoal::studio {

/// What a spectator watches: any number of inputs on one timeline, and a place on it.
/// The work happens on a thread of its own. Every call returns at once, and its effect shows in a later frame.
class Viewer : public QObject {
    Q_OBJECT

public:
    Viewer();
    ~Viewer() override;

    const Frame& frame() const { return m_frame; }

    /// Starts afresh with these: paths of recordings and PGN files, `-`, addresses of hubs and of PGN files.
    void open(const QStringList& sources);
    /// The same, unless it is listening. Then they are added, since starting afresh would lose what has been posted.
    void watch(const QStringList& sources);
    /// Adds a source to what is being watched.
    void add(const QString& source);
    /// Goes to the end of a recording that is being written. It takes the place of other files, but joins a hub or a
    /// listener, whose feeds would otherwise be lost. There it relieves the recording that was followed before.
    void followLive(const QString& recording);
    /// Takes feeds at `HOST:PORT` as a hub does.
    void listen(const QString& address);
    /// Stops reading an input, by its place in `Frame::inputs`. What it has brought stays.
    void remove(int input);

    void play();
    void pause();
    void goLive();
    void setSpeed(double speed);
    void seek(Duration moment);
    /// Pauses, and goes so many moves on or back.
    void step(int moves);

    /// Reads back a game of which `Frame::head` keeps only a summary. `gameRead` follows.
    void readGame(state::GameId game);
    /// Writes the whole timeline as a recording. `saved` follows.
    void save(const QString& path);

signals:
    /// There is a new frame. It comes at most 60 times a second, and not at all while nothing happens.
    void changed();
    void gameRead(shoal::state::GameId id, const shoal::Result<shoal::Shared<shoal::state::Game>>& game);
    void saved(const QString& path, const shoal::Result<>& result);

private:
    class Backstage;

    void control(std::function<void(feed::Player&)> action);

    Frame m_frame;
    std::atomic<int> m_seeks = 0;
    std::unique_ptr<Backstage> m_backstage;
};

} // namespace shoal::studio
