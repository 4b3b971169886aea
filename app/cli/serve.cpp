#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/log.h"
#include "core/base/unix_signals.h"
#include "core/feed/recording.h"
#include "core/hub/hub.h"

#include <QCoreApplication>

#include <set>

namespace shoal::cli {
namespace {

/// Tells of each new source, of the first rejected lines, and of a record that cannot be written.
class HubLog {
public:
    explicit HubLog(const hub::Hub& hub) : m_hub(&hub) {}

    void operator()(const std::string& source, const Result<int>& events) {
        if (m_sources.insert(source).second)
            log::info("A feed from {} has begun.", source);
        for (const auto& named = m_hub->rejections().named; m_rejectionsTold < named.size(); ++m_rejectionsTold)
            log::warning("{}: skipped {}.", source, named[m_rejectionsTold]);
        if (std::exchange(m_isRefusing, !events) == !events)
            return;
        events ? log::info("Taking events again.") : log::error("refusing events: {}.", events.error().message);
    }

private:
    const hub::Hub* m_hub;
    std::set<std::string> m_sources;
    std::size_t m_rejectionsTold = 0;
    bool m_isRefusing = false;
};

Result<> runHub(const ServeArguments& arguments) {
    feed::Timeline timeline({.checkpointBytes = 0});
    hub::Hub hub(timeline, {hub::tokenFromEnvironment(), arguments.isPublic});
    const auto address = hub::ListenAddress::parse(QString::fromStdString(arguments.address))
                             .and_then(std::bind_front(&hub::Hub::listen, &hub));
    if (!address)
        return failureOf(address);
    if (!arguments.record.empty()) {
        const auto rejections = feed::record(timeline, QString::fromStdString(arguments.record));
        if (!rejections)
            return failureOf(rejections);
        warnOf(*rejections, arguments.record);
        log::info("Recording to {}, which holds {} events.", arguments.record, timeline.head().events());
    }
    QObject::connect(&hub, &hub::Hub::received, HubLog(hub));
    const UnixSignals unixSignals;
    QObject::connect(&unixSignals, &UnixSignals::interrupted, &QCoreApplication::quit);
    QObject::connect(&unixSignals, &UnixSignals::terminated, &QCoreApplication::quit);
    log::info("Listening at http://{0}. Feeds go to {1}, and `shoal {0}` watches.", address->text(), hub::route::post);
    QCoreApplication::exec();
    return {};
}

} // namespace

int serve(const ServeArguments& arguments) {
    return exitStatusOf(runHub(arguments));
}

} // namespace shoal::cli
