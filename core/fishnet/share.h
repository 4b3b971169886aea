#pragma once

#include "core/host/computer.h"

/// How much of a computer a worker takes unless it is told otherwise.
namespace shoal::fishnet {

inline constexpr int leastMemory = 16;
inline constexpr int mostHashMegabytes = 512;

/// The CPUs that the process can keep busy.
int allCores(const host::Capacity& capacity);
/// All CPUs but one, and no more engines than fit into half of the memory.
int defaultCores(const host::Capacity& capacity);

/// The hash of all engines together, in MB: 64 each, or what keeps them within half of the memory.
int defaultMemory(int cores, const host::Capacity& capacity);
/// The most hash that they can have without running out of memory.
int mostMemory(int cores, const host::Capacity& capacity);
/// Whether the engine for timed moves fits beside engines with so much hash in all.
bool hasRoomForWideEngine(int cores, int memory, const host::Capacity& capacity);

} // namespace shoal::fishnet
