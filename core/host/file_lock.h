#pragma once

#include <QFileDevice>

/// Locks between processes. Each lasts until its file is closed, so a crash leaves none behind.
namespace shoal::host {

/// Waits for the lock.
bool lock(QFileDevice& file);
bool tryLock(QFileDevice& file);
void unlock(QFileDevice& file);
/// True if another opening of the file holds its lock.
bool isLocked(QFileDevice& file);

/// Returns when the file's bytes would outlast a power cut.
bool writeThrough(QFileDevice& file);

} // namespace shoal::host
