#include "app/cli/commands.h"
#include "app/cli/work_log.h"
#include "core/base/files.h"
#include "core/base/log.h"
#include "core/base/unix_signals.h"
#include "core/fishnet/ini_file.h"
#include "core/fishnet/worker.h"
#include "core/hub/publisher.h"

#include <QThread>
#include <QTimer>

namespace shoal::cli {
namespace {

/// fairyfishnet's exit statuses, on which service managers decide not to restart.
constexpr int upgradeStatus = 70;
constexpr int configurationStatus = 78;

Result<fishnet::Settings> settingsOf(WorkArguments arguments) {
    constexpr qint64 maxKeyFileBytes = 4096;
    if (!arguments.keyFile.empty()) {
        const auto key = readFile(QString::fromStdString(arguments.keyFile), maxKeyFileBytes);
        if (!key)
            return failureOf(key);
        arguments.wishes.key = Secret(QString::fromUtf8(*key).toStdString());
    }
    const bool named = !arguments.configFile.empty();
    const QString path = named ? QString::fromStdString(arguments.configFile) : "fishnet.ini";
    if (!arguments.noConfig && (named || QFile::exists(path))) {
        const auto file = fishnet::readIniFile(path);
        if (!file)
            return failureOf(file);
        arguments.wishes.fallBackOn(*file);
    }
    return fishnet::resolve(arguments.wishes, host::Computer().capacity());
}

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

} // namespace

int work(WorkArguments arguments) {
    if (arguments.autoUpdate)
        log::info("--auto-update has no effect: Shoal is updated through its package.");
    WorkFeed feed;
    const auto settings = feed.open(arguments.feed).and_then([&] { return settingsOf(std::move(arguments)); });
    if (!settings) {
        log::error("{}.", settings.error().message);
        return configurationStatus;
    }
    for (const std::string& remark : settings->remarks)
        log::info("{}", remark);

    WorkLog workLog;
    fishnet::Worker worker(*settings, [&](const events::Event& event) {
        workLog.write(event);
        feed.write(event);
    });
    const UnixSignals unixSignals;
    QObject::connect(&unixSignals, &UnixSignals::terminated, [&worker] { worker.stop(); });
    QObject::connect(&unixSignals, &UnixSignals::interrupted, [&worker, again = false]() mutable {
        std::exchange(again, true) ? worker.stop() : worker.finish();
    });

    const auto end = QCoro::waitFor(worker.run());
    if (end)
        return EXIT_SUCCESS;
    return end.error().kind == fishnet::Stoppage::Kind::Upgrade ? upgradeStatus : configurationStatus;
}

} // namespace shoal::cli
