#pragma once

#include <QFile>

#include <atomic>
#include <memory>
#include <thread>

namespace shoal::feed {

/// Has what is written to a file put on the disk, every two seconds and at the end, while its writer goes on.
class Syncer {
public:
    explicit Syncer(std::shared_ptr<QFile> file);

    void noteWrite() { m_hasNews = true; }

private:
    void run(const std::stop_token& stop, int handle, const QString& name);

    std::shared_ptr<QFile> m_file;
    std::atomic<bool> m_hasNews = true;
    std::jthread m_thread;
};

} // namespace shoal::feed
