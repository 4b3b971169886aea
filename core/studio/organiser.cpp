#include "core/studio/organiser.h"

#include "core/base/event_thread.h"
#include "core/host/core_claim.h"
#include "core/studio/demo.h"
#include "core/tournament/options.h"
#include "core/tournament/tournament.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace shoal::studio {
namespace {

using tournament::Conclusion;
using tournament::Tournament;
using Made = Result<std::unique_ptr<Tournament>>;

constexpr int anyBoards = std::numeric_limits<int>::max();

const Preference<QString> unfinishedPreference{"play/unfinished"};

/// A folder for one tournament's files, named after its start.
QDir newFolderIn(const QString& dataFolder) {
    const QString stem =
        QDir(dataFolder)
            .absoluteFilePath("tournaments/" + QDateTime::currentDateTime().toString("yyyy-MM-dd_hh-mm-ss"));
    QDir folder(stem);
    for (int number = 2; folder.exists(); ++number)
        folder.setPath(QString("%1_%2").arg(stem).arg(number));
    folder.mkpath(".");
    return folder;
}

} // namespace

/// The tournament's thread, and what lives on it.
class Organiser::Stage : public tournament::Observer {
public:
    using Maker = std::function<Made(Observer&, const std::stop_token&)>;

    Stage(Organiser& organiser, Maker make) : m_organiser(&organiser) {
        m_thread.post([this, make = std::move(make)] { perform(make); });
    }

    ~Stage() override { stop(); }
    Q_DISABLE_COPY_MOVE(Stage)

    /// These two are for the organiser's thread.
    void stop() {
        m_stop.request_stop();
        m_thread.post([this] { obey(); });
    }

    void limitBoards(int boards) {
        m_boardLimit = boards;
        m_thread.post([this] { obey(); });
    }

private:
    QCoro::Task<> perform(Maker make) {
        Result<Conclusion> end = Conclusion::Interrupted;
        if (Made made = make(*this, m_stop.get_token())) {
            m_tournament = std::move(*made);
            obey();
            end = co_await m_tournament->run();
            m_tournament.reset();
        } else if (!m_stop.stop_requested()) {
            end = failureOf(made);
        }
        QMetaObject::invokeMethod(m_organiser, [organiser = m_organiser, end] { organiser->noteEnd(end); });
        m_thread.quit();
    }

    void obey() {
        if (m_tournament && m_stop.stop_requested())
            m_tournament->stop();
        else if (m_tournament)
            m_tournament->limitBoards(m_boardLimit);
    }

    void tell(std::function<void(Report&)> news) {
        QMetaObject::invokeMethod(m_organiser, [organiser = m_organiser, news = std::move(news)] {
            news(organiser->m_report);
            organiser->announce();
        });
    }

    void began(const tournament::Progress& progress) override {
        QMetaObject::invokeMethod(m_organiser,
                                  std::bind_front(&Organiser::noteBegin, m_organiser, progress.recording,
                                                  progress.settings.concurrency,
                                                  tournament::threadsPerGame(progress.settings, progress.identities)));
    }

    void gameStarted(const setup::Fixture& /*fixture*/, int totalGames) override {
        tell([totalGames](Report& report) {
            report.totalGames = totalGames;
            ++report.runningGames;
        });
    }

    void gameEnded(const tournament::PlayedGame& /*game*/, bool /*isKept*/) override {
        tell([](Report& report) { --report.runningGames; });
    }

    void scored(const events::Event& event) override {
        tell([event](Report& report) { report.results.apply(event); });
    }

    void warned(const tournament::Warning& warning) override {
        constexpr qsizetype warningsKept = 100;
        tell([warning](Report& report) {
            report.warnings.prepend(warning);
            report.warnings.resize(std::min(report.warnings.size(), qsizetype{warningsKept}));
        });
    }

    Organiser* m_organiser;
    std::stop_source m_stop;
    std::atomic<int> m_boardLimit = anyBoards;
    std::unique_ptr<Tournament> m_tournament;
    EventThread m_thread{"Tournament"};
};

std::string Organiser::Report::name() const {
    auto tournaments = results.tournaments();
    return tournaments.empty() ? "" : (*tournaments.begin()).name();
}

Organiser::Organiser(Preferences& preferences, QString dataFolder, int processors)
    : m_preferences(preferences), m_dataFolder(std::move(dataFolder)), m_processors(processors) {}

Organiser::~Organiser() {
    m_stage.reset();
    // A tournament that has just begun or ended must be remembered as such.
    blockSignals(true);
    QCoreApplication::sendPostedEvents(this);
}

void Organiser::start(setup::Settings settings) {
    if (m_stage)
        return;
    const QDir folder = newFolderIn(m_dataFolder);
    m_newFolder = folder.path();
    settings.feed.recording = folder.filePath("games.ndjson");
    if (!settings.pgn)
        settings.pgn = {.file = {folder.filePath("games.pgn")}};
    const auto make = [settings](tournament::Observer& observer, const std::stop_token&) {
        return Made(std::make_unique<Tournament>(settings, observer));
    };
    launch(std::make_unique<Stage>(*this, make), true);
}

void Organiser::startDemo() {
    const auto make = [this](tournament::Observer& observer, const std::stop_token& stop) {
        return prepareDemo(DemoPace::ForBoards, m_dataFolder, m_processors, stop).map([&](setup::Settings settings) {
            return std::make_unique<Tournament>(std::move(settings), observer);
        });
    };
    if (!m_stage)
        launch(std::make_unique<Stage>(*this, make), false);
}

void Organiser::resume() {
    const auto make = [recording = unfinished()](tournament::Observer& observer, const std::stop_token&) {
        return Tournament::resuming(recording, {}, observer);
    };
    if (!m_stage)
        launch(std::make_unique<Stage>(*this, make), true);
}

void Organiser::launch(std::unique_ptr<Stage> stage, bool isResumable) {
    m_stage = std::move(stage);
    m_report = Report();
    m_isResumable = isResumable;
    m_isPaused = m_isStopping = false;
    m_boardLimit = anyBoards;
    announce();
}

void Organiser::pause() {
    m_isPaused = true;
    steer();
}

void Organiser::proceed() {
    m_isPaused = false;
    steer();
}

void Organiser::limitBoards(int boards) {
    m_boardLimit = std::max(std::min(boards, m_boards), 1);
    steer();
}

void Organiser::steer() {
    if (!m_stage)
        return;
    m_stage->limitBoards(m_isPaused ? 0 : m_boardLimit);
    announce();
}

void Organiser::stop() {
    if (!m_stage)
        return;
    m_isStopping = true;
    m_stage->stop();
    announce();
}

Organiser::Phase Organiser::phase() const {
    using enum Phase;
    if (!m_stage || m_isStopping)
        return m_stage ? Stopping : Idle;
    if (m_report.recording.isEmpty())
        return Starting;
    return !m_isPaused ? Playing : m_report.runningGames > 0 ? Pausing : Paused;
}

QString Organiser::unfinished() const {
    const QString recording = m_preferences.get(unfinishedPreference);
    return QFileInfo::exists(recording) ? recording : QString();
}

void Organiser::noteBegin(const QString& recording, int boards, int coresPerGame) {
    m_report.recording = recording;
    m_boards = boards;
    m_boardLimit = std::min(m_boardLimit, boards);
    m_coresPerGame = coresPerGame;
    if (m_isResumable)
        m_preferences.set(unfinishedPreference, recording);
    announce();
    emit began(recording);
}

void Organiser::noteEnd(const Result<Conclusion>& end) {
    m_stage.reset();
    if (!m_newFolder.isEmpty()) // It stays empty if the tournament did not pass its checks.
        QDir().rmdir(std::exchange(m_newFolder, {}));
    m_report.end = end;
    m_report.runningGames = 0;
    if (m_isResumable && m_report.isComplete())
        m_preferences.set(unfinishedPreference, {});
    announce();
}

void Organiser::announce() {
    // While it plays, a board counts between its games too.
    const int cores = m_coresPerGame * std::max(phase() == Phase::Playing ? m_boardLimit : 0, m_report.runningGames);
    if (std::exchange(m_cores, cores) != cores)
        m_claim = cores > 0 ? std::make_unique<host::CoreClaim>(cores) : nullptr;
    emit changed();
}

} // namespace shoal::studio
