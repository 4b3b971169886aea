#pragma once

#include "core/base/time.h"

#include <QTimer>

#include <functional>

namespace shoal::ui {

/// Does a job at once when asked, but no more than once in an interval. The last request is never lost.
class Throttle {
public:
    Throttle(Duration interval, std::function<void()> job) : m_job(std::move(job)) {
        m_rest.setSingleShot(true);
        m_rest.setInterval(interval);
        m_rest.callOnTimeout([this] {
            if (std::exchange(m_asked, false))
                ask();
        });
    }

    void ask() {
        m_asked = m_rest.isActive();
        if (m_asked)
            return;
        m_rest.start();
        m_job();
    }

private:
    std::function<void()> m_job;
    QTimer m_rest;
    bool m_asked = false;
};

} // namespace shoal::ui
