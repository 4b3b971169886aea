#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/events/codec.h"
#include "core/events/relay.h"
#include "core/hub/address.h"
#include "core/hub/forwarder.h"

namespace shoal::cli {
namespace {

constexpr Duration hubPatience = 30s;

/// Gives each event of a file to a forwarder, or prints it, when its time has come.
class Replay {
public:
    Replay(const ReplayArguments& arguments, hub::Forwarder* forwarder)
        : m_arguments(&arguments),
          m_forwarder(forwarder),
          // Waiting for a pipe would hold up the forwarder.
          m_reader(QString::fromStdString(arguments.file),
                   forwarder && arguments.file == "-" ? feed::Reading::Following : feed::Reading::Whole) {}

    QCoro::Task<Result<>> run() {
        const Instant start = Clock::now();
        while (feed::FileReader::Entry* entry = co_await next()) {
            if (!m_state.apply(entry->event).isNew)
                continue;
            if (const double speed = m_arguments->speed; speed > 0) {
                for (const Instant due = start + scaled(m_state.now(), 1 / speed); Clock::now() < due;)
                    co_await m_timer.wait(due);
            }
            if (const Result<> sent = co_await send(entry); !sent)
                co_return sent;
        }
        if (const Result<> read = concludeReading(m_reader, m_arguments->file); !read)
            co_return read;
        if (m_forwarder)
            co_return co_await m_forwarder->drain(0, hubPatience);
        co_return flushOutput();
    }

private:
    QCoro::Task<feed::FileReader::Entry*> next() {
        for (;; co_await m_timer.wait(after(20ms))) {
            if (feed::FileReader::Entry* entry = m_reader.next(); entry || m_reader.hasEnded())
                co_return entry;
        }
    }

    QCoro::Task<Result<>> send(feed::FileReader::Entry* entry) {
        constexpr std::int64_t mostBacklog = 8 << 20;
        const std::string json = m_reader.isPgn() ? events::encode(entry->event) : std::string(entry->line.text);
        if (!m_forwarder) {
            print(events::relay(json, entry->event, entry->event.envelope).json + '\n');
            co_return m_arguments->speed > 0 ? flushOutput() : Result<>();
        }
        m_forwarder->send(json, std::move(entry->event));
        co_return co_await m_forwarder->drain(mostBacklog, hubPatience);
    }

    const ReplayArguments* m_arguments;
    hub::Forwarder* m_forwarder;
    feed::FileReader m_reader;
    /// It only keeps the time.
    state::State m_state{state::State::Keep::GamesOnBoards, {.gamesKept = 25'000}};
    Condition m_timer;
};

QCoro::Task<Result<>> replayTo(const ReplayArguments* arguments, std::unique_ptr<hub::Forwarder> forwarder) {
    Replay replay(*arguments, forwarder.get());
    if (!forwarder)
        co_return co_await replay.run();
    QCoro::Task<> forwarding = forwarder->run();
    const Result<> result = co_await replay.run();
    forwarder->stop();
    co_await forwarding;
    co_return result;
}

Result<std::unique_ptr<hub::Forwarder>> forwarderFor(const FeedArguments& feed) {
    if (feed.url.empty())
        return nullptr;
    return hub::feedUrl(QString::fromStdString(feed.url)).and_then([&](const QUrl& url) {
        return hub::Forwarder::open({.url = url, .source = feed.source, .token = hub::tokenFromEnvironment()}, {});
    });
}

} // namespace

int replay(const ReplayArguments& arguments) {
    return exitStatusOf(forwarderFor(arguments.feed).and_then([&](std::unique_ptr<hub::Forwarder> forwarder) {
        return QCoro::waitFor(replayTo(&arguments, std::move(forwarder)));
    }));
}

} // namespace shoal::cli
