#pragma once

#include "core/base/secret.h"
#include "core/hub/batch.h"
#include "core/net/http_client.h"

#include <QCoroTask>
#include <QUrl>

namespace shoal::hub {

struct Setback {
    enum class Kind : std::uint8_t {
        Passing,
        /// The hub has said no, and will say so again until someone changes its settings or ours.
        Refusal,
        /// The hub, or a proxy before it, takes other batches but not this one.
        BadBatch,
    };

    std::string cause;
    Kind kind = Kind::Passing;

    static Setback of(const net::Reply& reply);
};

/// A producer's way to a hub: HTTP or a WebSocket, as the address says.
class Link {
public:
    static std::unique_ptr<Link> to(const QUrl& url, const Secret& token);

    virtual ~Link() = default;
    /// Succeeds once the hub has the events. The batch must outlive the call.
    virtual QCoro::Task<Result<void, Setback>> deliver(const Batch* batch) = 0;
    /// Makes a delivery that is under way fail at once.
    virtual void cutOff() = 0;

    /// The hub has said that the SPRT of the sender's tournament has reached a bound.
    bool hasHeardDecision() const { return m_hasHeardDecision; }
    /// Why the hub has first turned down an event of a batch that it took. Empty if it never has.
    const std::string& rejection() const { return m_rejection; }

protected:
    void hear(const QByteArray& reply);

private:
    bool m_hasHeardDecision = false;
    std::string m_rejection;
};

} // namespace shoal::hub
