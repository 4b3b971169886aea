#pragma once

#include <string>

/// Inputs of any size, made quickly. All but the PGN are NDJSON.
namespace shoal::testing {

struct Crowd {
    int games = 100;
    /// "Engine 1", "Engine 2" and so on meet in turn, with both colours.
    int engines = 10;
    int boards = 16;
    std::string source = "rig";
    std::string tournament = "Big Cup";
};

/// A whole tournament of games with three to six engine moves.
std::string recordingOf(const Crowd& crowd);
/// Its games have 30 to 60 moves, and no comments.
std::string pgnOf(const Crowd& crowd);
/// A game that is left running after so many moves of each side. Each has a line of 20 plies, and figures that jump.
std::string longGame(int moves);
/// Each worker has delivered one analysis, and has another in hand. Every twentieth is in trouble.
std::string fleetOf(int workers);

} // namespace shoal::testing
