#pragma once

#include "core/base/backoff.h"
#include "core/base/condition.h"
#include "core/hub/link.h"

namespace shoal::hub {

/// Where a producer's feed goes: to a hub, to a recording, or both.
struct Destination {
    std::optional<QUrl> url;
    /// For events that name none. Without it, the hub takes the producer's address.
    std::string source;
    QString file;
    Secret token;

    /// Each of EngineBattle's `EB_LIVEFEED_*` variables that is set overrides its argument.
    static Result<Destination> of(const QString& url, const QString& source, const QString& file);
    bool isSet() const { return url || !file.isEmpty(); }
};

/// Sends a producer's events on in batches, and again until the hub has them: their numbers keep them from counting
/// twice. What waits lies on disk: in the recording if there is one, else in a capped temporary file.
class Forwarder {
public:
    struct Limits {
        Duration batchTime = 200ms;
        Duration firstRetry = 500ms;
        Duration longestRetry = 15s;
        std::int64_t backlogBytes = 256 << 20;
    };

    static Result<std::unique_ptr<Forwarder>> open(const Destination& destination, const Limits& limits);

    /// Takes an event that was decoded from `json`. It never waits for the hub.
    void send(std::string_view json, events::Event event);
    /// The same for a producer's own events, which hold no secret. Fails if they cannot be written.
    Result<> post(std::span<events::Event> events);
    bool isRefused() const { return m_setback && m_setback->kind == Setback::Kind::Refusal; }
    bool hasHeardDecision() const { return m_link && m_link->hasHeardDecision(); }

    /// Delivers until `stop`. Await it before destroying the forwarder.
    QCoro::Task<> run();
    /// Waits until no more than so many bytes are undelivered. Fails on a refusal, or after so long without progress.
    /// Draining to 0 also fails if events have been lost.
    QCoro::Task<Result<>> drain(std::int64_t bytes, Duration patience);
    void stop();

private:
    Forwarder(const Destination& destination, const Limits& limits);

    void number(events::Envelope& envelope);
    Result<> append(std::string_view lines);
    void findPlace(feed::Journal::Reader& reader);
    QCoro::Task<> deliver(Batch batch);
    QCoro::Task<> deliverInHalves(Batch batch, std::string cause);
    void noteLoss(Error cause);
    void note(std::optional<Setback> setback);
    std::int64_t backlog() const { return m_link ? m_journal.end() - m_delivered : 0; }

    Destination m_destination;
    Limits m_limits;
    std::unique_ptr<Link> m_link;
    std::string m_runId;
    std::int64_t m_sequence = 0;

    feed::Journal m_journal;
    std::int64_t m_delivered = 0;
    /// Why the first events were lost.
    std::optional<Error> m_loss;
    std::optional<Setback> m_setback;
    bool m_isHurried = false;
    bool m_isStopped = false;
    Condition m_changed;
};

} // namespace shoal::hub
