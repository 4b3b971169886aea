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

    Showing(const QStringList& sources, Screen screen);

    void add(const QString& source);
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
    void start(std::unique_ptr<Input> input);
    void markChanged();
    QCoro::Task<> readFiles();
    bool readFilesUntil(Instant deadline);
    QCoro::Task<> project();
    QCoro::Task<Result<Shared<state::Game>>> wholeGame(state::GameId id);

    Screen m_screen;
    feed::Timeline m_timeline;
    feed::Player m_player;
    std::vector<std::unique_ptr<Input>> m_inputs;
    /// Their tasks may not have ended yet.
    std::vector<std::unique_ptr<Input>> m_removed;
    std::vector<FileInput*> m_files;

    bool m_hasChanged = true;
    bool m_isClosed = false;
    Condition m_changed;
    Condition m_filesChanged;
    TaskGroup m_tasks;
};

} // namespace shoal::studio
