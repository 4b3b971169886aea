#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace shoal::setup {

/// fastchess's shuffle. Unlike `std::shuffle`, it gives the same order with every standard library.
template <typename T>
void shuffle(std::span<T> items, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    for (std::size_t i = 0; i + 1 < items.size(); ++i)
        std::swap(items[i], items[i + random() % (items.size() - i)]);
}

} // namespace shoal::setup
