#pragma once

#include "core/base/task_group.h"
#include "core/feed/player.h"
#include "core/studio/file_input.h"
#include "core/studio/frame.h"

namespace shoal::studio {

/// One timeline with its inputs and its player. It lives on the viewer's thread.
class Showing : public QObject {
public:
    using Screen = std::function<void(Frame)>;

    Showing(const QStringList& sources, Screen screen, const feed::Timeline::Limits& limits = {});

    bool isListening() const;
    bool hasNetworkInput() const;
    bool isReading(const QString& path) const;

    void add(const QString& source);
    /// Adds a recording unless it is being read, and lets go of the one that was followed before.
    void follow(const QString& recording);
    void listen(const QString& address);
    void remove(int input);
    void control(const std::function<void(feed::Player&)>& action);

    /// These two call back when they are done.
    void readGame(state::GameId id, std::function<void(Result<Shared<state::Game>>)> done);
    void save(const QString& path, std::function<void(Result<>)> done);

    /// Await it before destroying the showing.
    QCoro::Task<> close();

private:
    void add(const QString& source, bool isAlone);
    void start(const std::shared_ptr<Input>& input);
    bool hasInput(const std::function<bool(const feed::Health&)>& fits) const;
    void markChanged();
    QCoro::Task<> readFiles();
    bool readFilesUntil(Instant deadline);
    QCoro::Task<> project();
    QCoro::Task<Result<Shared<state::Game>>> wholeGame(state::GameId id);

    Screen m_screen;
    feed::Timeline m_timeline;
    feed::Player m_player;
    /// Each task that uses an input shares it, so one that is removed lives until they have ended.
    std::vector<std::shared_ptr<Input>> m_inputs;
    std::vector<std::shared_ptr<FileInput>> m_files;
    std::weak_ptr<Input> m_followed;
    bool m_hasHadInput = false;

    bool m_hasChanged = true;
    bool m_isClosed = false;
    Condition m_changed;
    Condition m_filesChanged;
    TaskGroup m_tasks;
};

} // namespace shoal::studio
