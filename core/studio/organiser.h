#pragma once

#include "core/base/preferences.h"
#include "core/state/state.h"
#include "core/tournament/observer.h"

namespace shoal::host {
class CoreClaim;
}

namespace shoal::studio {

/// Runs one tournament at a time on a thread of its own, with a full recording in the data folder.
/// Every call returns at once.
class Organiser : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Idle,
        /// The engines and the book are being checked.
        Starting,
        Playing,
        /// No more games start, but some are still running.
        Pausing,
        Paused,
        Stopping,
    };

    /// The latest tournament since the program started.
    struct Report {
        /// Empty until it has passed its checks.
        QString recording;
        /// Its results, without their moves.
        state::State results;
        int totalGames = 0;
        int runningGames = 0;
        /// The latest first.
        QList<tournament::Warning> warnings;
        std::optional<Result<tournament::Conclusion>> end;

        std::string name() const;
        int gamesPlayed() const { return results.ledger().results().size(); }
        bool isComplete() const { return end && tournament::isComplete(*end); }
    };

    Organiser(Preferences& preferences, QString dataFolder, int processors);
    /// Stops the tournament, and waits for that.
    ~Organiser() override;

    /// These three do nothing unless it is idle.
    void start(setup::Settings settings);
    void startDemo();
    void resume();

    /// Lets the running games end, and starts no more until `proceed`.
    void pause();
    void proceed();
    /// Plays at most so many games at once from now on, of the `boards` that it began with. Running games go on.
    void limitBoards(int boards);
    /// Drops the running games. They are played again if the tournament is resumed.
    void stop();

    Phase phase() const;
    int boards() const { return m_boards; }
    int boardLimit() const { return m_boardLimit; }
    const Report& report() const { return m_report; }
    /// The recording of the latest tournament, even from before a restart, if that was cut short. Never the demo's.
    QString unfinished() const;
    /// Those that its engines keep busy. The user's fishnet workers leave as many free.
    int coresInUse() const { return m_cores; }

signals:
    void changed();
    /// The recording exists, and grows from now on.
    void began(const QString& recording);

private:
    class Stage;

    void launch(std::unique_ptr<Stage> stage, bool isResumable);
    void steer();
    void noteBegin(const QString& recording, int boards, int coresPerGame);
    void noteEnd(const Result<tournament::Conclusion>& end);
    void announce();

    Preferences& m_preferences;
    QString m_dataFolder;
    int m_processors;

    Report m_report;
    QString m_newFolder;
    bool m_isResumable = false;
    bool m_isPaused = false;
    bool m_isStopping = false;
    int m_boards = 0;
    int m_boardLimit = 0;
    int m_coresPerGame = 0;
    int m_cores = 0;
    std::unique_ptr<host::CoreClaim> m_claim;
    std::unique_ptr<Stage> m_stage;
};

} // namespace shoal::studio
