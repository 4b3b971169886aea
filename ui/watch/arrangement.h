#pragma once

#include "ui/watch/search.h"

#include <set>

namespace shoal::ui {

/// Which boards the grid shows, and in what order.
struct Arrangement {
    enum class Shown : std::uint8_t { All, Running, Finished };
    enum class Order : std::uint8_t { Board, Excitement, Engine, Source, Progress };

    Search search;
    Shown shown = Shown::All;
    Order order = Order::Board;
    /// By their places in the state's list. They come first, whatever the rest says.
    std::set<int> pinned;

    bool admits(const state::State& state, const state::Game& game) const;
    bool admits(const state::Source& worker) const;
    /// The boards to show, given the game on each.
    std::vector<int> boardsOf(const state::State& state, std::span<const state::Game* const> games) const;

    bool operator==(const Arrangement&) const = default;
};

} // namespace shoal::ui
