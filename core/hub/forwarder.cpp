#include "core/hub/forwarder.h"

#include "core/base/log.h"
#include "core/events/codec.h"
#include "core/feed/recording.h"
#include "core/hub/address.h"

#include <QUuid>

namespace shoal::hub {
namespace {

QString overridden(const char* variable, const QString& argument) {
    return qEnvironmentVariableIsEmpty(variable) ? argument : qEnvironmentVariable(variable);
}

} // namespace

Result<Destination> Destination::of(const QString& url, const QString& source, const QString& file) {
    Destination destination{.source = overridden("EB_LIVEFEED_SOURCE", source).toStdString(),
                            .file = overridden("EB_LIVEFEED_FILE", file),
                            .token = tokenFromEnvironment()};
    const QString address = overridden("EB_LIVEFEED_URL", url);
    if (address.isEmpty())
        return destination;
    return feedUrl(address).map([&](const QUrl& checked) {
        destination.url = checked;
        return destination;
    });
}

Forwarder::Forwarder(const Destination& destination, const Limits& limits)
    : m_destination(destination),
      m_limits(limits),
      m_link(destination.url ? Link::to(*destination.url, destination.token) : nullptr),
      m_runId(QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString()),
      m_journal(limits.backlogBytes) {}

Result<std::unique_ptr<Forwarder>> Forwarder::open(const Destination& destination, const Limits& limits) {
    std::unique_ptr<Forwarder> forwarder(new Forwarder(destination, limits));
    if (destination.file.isEmpty())
        return forwarder;
    return feed::openRecording(destination.file).map([&](std::shared_ptr<QFile> file) {
        forwarder->m_journal.recordTo(std::move(file));
        return std::move(forwarder);
    });
}

void Forwarder::send(std::string_view json, events::Event event) {
    events::Envelope numbered = event.envelope;
    numbered.sent.reset();
    number(numbered);
    std::ignore = append(events::relay(json, std::move(event), std::move(numbered)).json + '\n');
}

Result<> Forwarder::post(std::span<events::Event> events) {
    std::string lines;
    for (events::Event& event : events) {
        number(event.envelope);
        lines.append(events::encode(event)).push_back('\n');
    }
    return append(lines);
}

void Forwarder::number(events::Envelope& envelope) {
    if (envelope.source.empty())
        envelope.source = m_destination.source;
    envelope.sent = envelope.sent.value_or(events::timestampNow());
    envelope.received.reset();
    envelope.runId = m_runId;
    envelope.sequence = ++m_sequence;
}

Result<> Forwarder::append(std::string_view lines) {
    m_changed.notify();
    return m_journal.append(lines).or_else([this](const Error& error) { noteLoss(error); });
}

QCoro::Task<> Forwarder::run() {
    feed::Journal::Reader reader(m_journal, 0);
    while (m_link && !m_isStopped) {
        co_await m_changed.until([this] { return m_isStopped || backlog() > 0; });
        co_await m_changed.until([this] { return m_isStopped || m_isHurried; }, after(m_limits.batchTime));
        // A backlog goes out without a pause, and what comes meanwhile waits for the next round.
        for (const std::int64_t end = m_journal.end(); !m_isStopped && m_delivered < end;) {
            std::vector<Batch> batches = nextBatches(reader);
            for (Batch& batch : batches)
                co_await deliver(std::move(batch));
            if (batches.empty())
                findPlace(reader);
            if (!m_link->rejection().empty())
                noteLoss({"the hub has skipped " + m_link->rejection()});
            m_delivered = reader.place();
            m_journal.releaseUpTo(m_delivered);
            m_changed.notify();
        }
    }
}

/// Moves on a reader that has given nothing, though there is a backlog.
void Forwarder::findPlace(feed::Journal::Reader& reader) {
    const bool hasOverflowed = reader.place() < m_journal.begin();
    noteLoss({hasOverflowed ? "the hub was away for too long, and misses the oldest"
                            : "the events that were waiting cannot be read back"});
    if (hasOverflowed || reader.isLost() || reader.place() == m_delivered)
        reader = feed::Journal::Reader(m_journal, hasOverflowed ? m_journal.begin() : m_journal.end());
}

QCoro::Task<> Forwarder::deliver(Batch batch) {
    Backoff backoff(m_limits.firstRetry, m_limits.longestRetry);
    while (!m_isStopped) {
        const auto delivered = co_await m_link->deliver(&batch);
        if (m_isStopped)
            break;
        if (!delivered && delivered.error().kind == Setback::Kind::BadBatch)
            co_return co_await deliverInHalves(std::move(batch), delivered.error().cause);
        note(delivered ? std::nullopt : std::optional(delivered.error()));
        if (delivered)
            break;
        co_await m_changed.until([this] { return m_isStopped; }, after(backoff.next()));
    }
}

QCoro::Task<> Forwarder::deliverInHalves(Batch batch, std::string cause) {
    std::optional<Batch> second = takeSecondHalf(batch);
    if (!second)
        co_return noteLoss({fmt::format("the hub will not take an event of {} bytes: {}", batch.lines.size(), cause)});
    co_await deliver(std::move(batch));
    co_await deliver(std::move(*second));
}

void Forwarder::noteLoss(Error cause) {
    if (m_loss)
        return;
    log::warning("the feed loses events: {}.", cause.message);
    m_loss = std::move(cause);
}

void Forwarder::note(std::optional<Setback> setback) {
    const std::string hub = displayed(m_destination.url.value_or(QUrl()));
    // Whoever drains is told of a refusal, and need not hear it twice.
    const bool isToldAnyway = m_isHurried && setback && setback->kind == Setback::Kind::Refusal;
    if (setback && !isToldAnyway && (!m_setback || m_setback->kind != setback->kind))
        log::warning("cannot send the feed to {} for now: {}.", hub, setback->cause);
    else if (!setback && m_setback)
        log::info("The feed reaches {} again.", hub);
    m_setback = std::move(setback);
    m_changed.notify();
}

QCoro::Task<Result<>> Forwarder::drain(std::int64_t bytes, Duration patience) {
    for (bool hasProgress = true; backlog() > bytes && hasProgress && !isRefused();) {
        m_isHurried = true;
        m_changed.notify();
        const std::int64_t before = m_delivered;
        hasProgress =
            co_await m_changed.until([=, this] { return m_delivered > before || isRefused(); }, after(patience));
    }
    m_isHurried = false;
    if (backlog() > bytes || isRefused())
        co_return fail("the hub has not taken the whole feed: {}", m_setback ? m_setback->cause : "no reply in time");
    co_return m_loss&& bytes == 0 ? Result<>(fail("the feed has lost events: {}", m_loss->message)) : Result<>();
}

void Forwarder::stop() {
    m_isStopped = true;
    if (m_link)
        m_link->cutOff();
    m_changed.notify();
}

} // namespace shoal::hub
