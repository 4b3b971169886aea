#pragma once

#include "core/base/time.h"

#include <QEventLoop>
#include <QTimer>

namespace shoal::testing {

/// Runs the event loop until `holds()`, and gives false if that takes longer than even a loaded machine should.
/// Unlike QTRY_VERIFY it never sleeps, which would slow every exchange with an engine or a server.
template <typename Predicate>
bool eventually(Predicate holds, Duration patience = 30s) {
    const Instant deadline = after(patience);
    QEventLoop loop;
    QTimer look;
    look.callOnTimeout(&loop, &QEventLoop::quit);
    look.start(2ms);
    while (!holds()) {
        if (Clock::now() >= deadline)
            return false;
        loop.exec();
    }
    return true;
}

} // namespace shoal::testing
