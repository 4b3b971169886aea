#pragma once

#include <QString>

/// Each prints its tables in Markdown.
namespace shoal::bench {

void measureIngest();
void measureViewers();
void measureCapacity();
void measureSeeking();
void measureSizes();

/// One row of the table on seeking. It needs a process of its own, whose peak memory it tells.
void seekIn(const QString& recording);

} // namespace shoal::bench
