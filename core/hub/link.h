#pragma once

#include "core/base/secret.h"
#include "core/hub/batch.h"

#include <QCoroTask>
#include <QUrl>

namespace shoal::hub {

struct Setback {
    std::string cause;
    /// The hub has said no, and will say so again until someone changes its settings or ours.
    bool isRefusal = false;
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
};

} // namespace shoal::hub
