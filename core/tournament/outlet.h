#pragma once

#include "core/hub/forwarder.h"
#include "core/setup/settings.h"

namespace shoal::tournament {

/// Where a run's events go. The whole feed goes to a recording, a hub, both or nowhere. Without a recording, a journal
/// keeps the settings and results, so that every run can be resumed.
class Outlet {
public:
    /// Only a journal that is new, or is said to be the run's own, is ever removed.
    static Result<std::unique_ptr<Outlet>> open(const setup::Settings& settings, bool ownsJournal);
    /// That of the settings, unless the environment names another.
    static QString recordingOf(const setup::Settings& settings);
    /// Whether anyone will see more than the results.
    static bool isLive(const setup::Settings& settings);

    /// The recording or the journal.
    const QString& file() const { return m_file; }

    /// For a run that does not start: removes the file if it has no events.
    void discard() const;

    /// For spectators alone.
    void show(events::Event event);
    /// For a resumed run too.
    void keep(events::Event event);
    /// Writes what has been shown and kept. Fails if the file has not taken it. From then on it must be closed.
    Result<> flush();

    bool hasHub() const { return m_hasHub; }
    /// Waits a little for its first reply. Fails if that is a refusal, but not if the hub is away.
    QCoro::Task<Result<>> greetHub();
    bool hasHeardDecision() const { return m_feed && m_feed->hasHeardDecision(); }

    /// Gives the hub a while to take the last events. The journal of a run that is complete is removed.
    QCoro::Task<Result<>> close(bool isComplete);

private:
    Outlet() = default;

    QString m_file;
    bool m_hasHub = false;
    bool m_ownsJournal = false;
    std::unique_ptr<hub::Forwarder> m_feed;
    std::optional<QCoro::Task<>> m_delivering;
    std::unique_ptr<hub::Forwarder> m_journal;
    std::vector<events::Event> m_shown;
    std::vector<events::Event> m_kept;
};

} // namespace shoal::tournament
