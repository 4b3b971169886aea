#include "ui/parts/background.h"

namespace shoal::ui {

Background::Background() {
    m_thread.setMaxThreadCount(1);
    m_rest.setSingleShot(true);
    m_rest.callOnTimeout(this, &Background::startNext);
}

void Background::forget() {
    ++m_era;
    m_next = nullptr;
    m_rest.stop();
}

void Background::start(Job job) {
    ++m_running;
    m_thread.start([this, job = std::move(job), era = m_era] {
        const Instant begin = Clock::now();
        std::function<void()> finish = job();
        QMetaObject::invokeMethod(this, [this, era, finish = std::move(finish), took = since(begin)] {
            --m_running;
            if (era == m_era) {
                m_rest.start(4 * took);
                finish();
            }
            startNext();
        });
    });
}

void Background::startNext() {
    if (m_next && m_running == 0 && !m_rest.isActive())
        start(std::exchange(m_next, nullptr));
}

} // namespace shoal::ui
