#pragma once

namespace shoal::host {

/// Lets this process open as many files as it may. The usual limit of 1024 is spent by some hundred engines.
void allowManyOpenFiles();

} // namespace shoal::host
