#include "core/fishnet/share.h"

namespace shoal::fishnet {
namespace {

constexpr int defaultHashMegabytes = 64;
/// What an engine takes besides its hash: about 100 MB, and 250 for the largest network.
constexpr int engineMegabytes = 350;

int memoryOf(const host::Capacity& capacity) {
    return capacity.memoryMegabytes.value_or(std::numeric_limits<int>::max());
}

int hashWithin(int megabytes, int cores, int mostEach) {
    return cores * std::clamp(megabytes / cores - engineMegabytes, leastMemory, mostEach);
}

} // namespace

int allCores(const host::Capacity& capacity) {
    return static_cast<int>(std::clamp<double>(capacity.quota.value_or(capacity.cpus), 1, capacity.cpus));
}

int defaultCores(const host::Capacity& capacity) {
    const int fitting = memoryOf(capacity) / 2 / (engineMegabytes + leastMemory);
    return std::max(std::min({capacity.cpus - 1, allCores(capacity), fitting}), 1);
}

int defaultMemory(int cores, const host::Capacity& capacity) {
    return hashWithin(memoryOf(capacity) / 2, cores, defaultHashMegabytes);
}

int mostMemory(int cores, const host::Capacity& capacity) {
    return hashWithin(memoryOf(capacity), cores, mostHashMegabytes);
}

bool hasRoomForWideEngine(int cores, int memory, const host::Capacity& capacity) {
    constexpr int threadsAndHashMegabytes = 120;
    return (cores + 1) * engineMegabytes + threadsAndHashMegabytes + memory <= memoryOf(capacity);
}

} // namespace shoal::fishnet
