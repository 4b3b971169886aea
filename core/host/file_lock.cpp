#include "core/host/file_lock.h"

#include <sys/file.h>
#include <unistd.h>

namespace shoal::host {

bool lock(QFileDevice& file) {
    return flock(file.handle(), LOCK_EX) == 0;
}

bool tryLock(QFileDevice& file) {
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
}

void unlock(QFileDevice& file) {
    flock(file.handle(), LOCK_UN);
}

bool isLocked(QFileDevice& file) {
    return flock(file.handle(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool writeThrough(QFileDevice& file) {
    return file.flush() && fsync(file.handle()) == 0;
}

} // namespace shoal::host
