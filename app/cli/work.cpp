#include "app/cli/work.h"

#include "app/cli/terminal.h"
#include "app/cli/work_log.h"
#include "core/base/format.h"
#include "core/base/log.h"
#include "core/base/stop_signals.h"
#include "core/fishnet/footprint.h"
#include "core/hub/publisher.h"
#include "core/setup/quoting.h"

#include <QEventLoop>

namespace shoal::cli {
namespace {

/// fairyfishnet's exit statuses, on which service managers decide not to restart.
constexpr int upgradeStatus = 70;
constexpr int configurationStatus = 78;

Result<fishnet::Wishes> completeWishesOf(const WorkArguments& arguments) {
    return wishesOf(arguments).map([&](fishnet::Wishes wishes) {
        if (!arguments.noConfig)
            addSavedKey(wishes);
        return wishes;
    });
}

Result<fishnet::Settings> settingsOf(const WorkArguments& arguments) {
    auto wishes = completeWishesOf(arguments);
    if (wishes && needsQuestions(arguments, *wishes))
        wishes = configure(arguments).and_then([&] { return completeWishesOf(arguments); });
    return wishes.and_then([](const auto& it) { return fishnet::resolve(it, host::Computer().capacity()); });
}

/// Gives the worker the cores, the memory and the courtesy of the settings file whenever that changes.
class SettingsWatch {
public:
    SettingsWatch(const WorkArguments& arguments, donation::Donor& donor)
        : m_file(settingsFileOf(arguments).value_or("")) {
        m_look.callOnTimeout([this, &arguments, &donor] {
            if (const QDateTime now = QFileInfo(m_file).lastModified();
                std::exchange(m_modified, now) == now || !now.isValid())
                return;
            const auto share = wishesOf(arguments).and_then(
                [](const auto& wishes) { return fishnet::resolveShare(wishes, host::Computer().capacity()); });
            if (!share)
                return log::warning("The worker goes on as before: {}.", share.error().message);
            log::info("Read {} again. Cores: {}, with {} MB of hash each.", m_file, share->cores,
                      share->engines.hashMegabytes);
            donor.adjust(*share);
        });
        if (!m_file.isEmpty())
            m_look.start(1s);
    }

private:
    QString m_file;
    QDateTime m_modified = QFileInfo(m_file).lastModified();
    QTimer m_look;
};

/// Shows the worker on a hub, and repeats its status so that an idle worker is not taken for a silent one.
class WorkFeed {
public:
    Result<> open(const FeedArguments& feed) {
        const QString source = feed.source.empty() ? QSysInfo::machineHostName() : QString::fromStdString(feed.source);
        const auto destination = hub::Destination::of(QString::fromStdString(feed.url), source, {});
        if (!destination || !destination->isSet())
            return destination.map([](const auto&) {});
        return hub::Publisher::start(*destination).map([this](std::unique_ptr<hub::Publisher> publisher) {
            m_publisher = std::move(publisher);
            m_heartbeat.callOnTimeout([this] { m_publisher->publish({{}, m_status}); });
            m_heartbeat.start(20s);
        });
    }

    void write(const events::Event& event) {
        if (const auto* status = std::get_if<events::WorkerStatus>(&event.body))
            m_status = *status;
        if (m_publisher)
            m_publisher->publish(event);
    }

private:
    std::unique_ptr<hub::Publisher> m_publisher;
    events::WorkerStatus m_status;
    QTimer m_heartbeat;
};

int statusOf(const Result<>& result) {
    return exitStatusOf(result) == EXIT_SUCCESS ? EXIT_SUCCESS : configurationStatus;
}

void tellShare(const fishnet::Settings& settings) {
    const int hash = settings.cores * settings.engines.hashMegabytes;
    log::info("The engines have {} MB of hash, and may take up to {} MB of memory in all.", hash,
              fishnet::footprintOf(settings.cores, hash, host::Computer().capacity()));
}

/// `configure` alone would save it where this worker does not look.
void tellWhereKeyGoes(const WorkArguments& arguments, std::string_view key) {
    if (!arguments.keyFile.empty())
        return log::info("Put {} key into {}.", key, arguments.keyFile);
    // The packaged unit hands the worker a copy of this file.
    const bool isCopy = qEnvironmentVariableIsSet("CREDENTIALS_DIRECTORY") && !arguments.configFile.empty();
    const std::string file = isCopy ? "/etc/shoal/fishnet.ini" : arguments.configFile;
    log::info("To save {} key, run: shoal-cli work configure{}", key,
              file.empty() ? "" : " --conf " + setup::quotedLine({&file, 1}));
}

int runWorker(const WorkArguments& arguments) {
    if (arguments.autoUpdate)
        log::info("--auto-update has no effect: the engine updates itself, and Shoal comes from its package.");
    WorkFeed feed;
    const auto settings = feed.open(arguments.feed).and_then([&] { return settingsOf(arguments); });
    if (!settings)
        return statusOf(failureOf(settings));
    for (const std::string& remark : settings->remarks)
        log::info("{}", remark);
    tellShare(*settings);

    donation::Donor donor(dataFolder());
    const WorkLog workLog(donor);
    const SettingsWatch watch(arguments, donor);
    const StopSignals stopSignals;
    QEventLoop loop;
    QObject::connect(&donor, &donation::Donor::told, [&feed](const events::Event& event) { feed.write(event); });
    QObject::connect(&donor, &donation::Donor::ended, &loop, &QEventLoop::quit);
    QObject::connect(&stopSignals, &StopSignals::terminated, &donor, &donation::Donor::stop);
    QObject::connect(&stopSignals, &StopSignals::interrupted,
                     [&donor, again = false]() mutable { std::exchange(again, true) ? donor.stop() : donor.finish(); });
    donor.start(*settings);
    loop.exec();

    if (!donor.stoppage())
        return EXIT_SUCCESS;
    if (donor.stoppage()->kind == fishnet::Stoppage::Kind::Key && !arguments.noConfig)
        tellWhereKeyGoes(arguments, settings->key.empty() ? "a" : "another");
    return donor.stoppage()->kind == fishnet::Stoppage::Kind::Upgrade ? upgradeStatus : configurationStatus;
}

} // namespace

int work(const WorkArguments& arguments) {
    using enum WorkArguments::Command;
    switch (arguments.command) {
    case Run: return runWorker(arguments);
    case Configure: return statusOf(configure(arguments));
    case Systemd: return statusOf(printUnit(arguments));
    case Cpuid: printProcessor(); break;
    case History: printHistory(); break;
    }
    return exitStatusOf(flushOutput());
}

} // namespace shoal::cli
