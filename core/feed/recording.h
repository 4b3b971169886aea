#pragma once

#include "core/feed/rejections.h"
#include "core/feed/timeline.h"

#include <QCoroTask>

/// A recording is NDJSON. Those that Shoal writes start with a line that states the version of their format.
namespace shoal::feed {

inline constexpr int recordingVersion = 1;

/// The first line, with its line end.
std::string recordingHeader();

/// Opens a recording, new or old, to add lines to it. While it is open, it is locked against other writers.
Result<std::shared_ptr<QFile>> openRecording(const QString& path);

/// Brings a recording's events onto a timeline, and has the timeline add all later ones to it.
Result<Rejections> record(Timeline& timeline, const QString& path);

/// Writes all that a timeline still holds as a new recording, a piece at each turn of the event loop.
QCoro::Task<Result<>> save(const Timeline* timeline, QString path);

} // namespace shoal::feed
