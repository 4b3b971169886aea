#pragma once

#include "core/events/event.h"

#include <map>

/// Made-up feeds of random legal games, with the answers that a reader must arrive at.
namespace shoal::testing {

struct FeedPlan {
    unsigned seed = 1;
    /// Named "Engine A", "Engine B" and so on. They play a round robin, each opening with both colours.
    int engines = 4;
    /// Over all sources, which take turns by pairs of games.
    int games = 12;
    /// Named "rig-1", "rig-2" and so on. Each runs a tournament named "Test Cup".
    int sources = 1;
    /// Of each source, named "1", "2" and so on.
    int boards = 2;
    int bookPlies = 4;
    /// A game that no mate ends is adjudicated after half as many engine moves or more.
    int longestGame = 40;
    /// So many of the last games have all their moves, but never end. At most one a board.
    int running = 0;
    /// A feed in the mover's view does not say so, and leaves its reader to find out.
    events::EvalView evalView = events::EvalView::White;
    /// Gives each event the producer's time stamp, run and sequence number.
    bool stamped = false;
};

struct FeedGame {
    std::string source;
    std::string board;
    chess::ByColor<std::string> names;
    /// In coordinates, the book first.
    std::vector<std::string> moves;
    /// One for each engine move, from White's view.
    std::vector<double> evals;
    /// After the last move.
    std::string fen;
    /// None if the game is left running.
    std::optional<events::GameResult> result;
};

struct Feed {
    /// In the order of their times.
    std::vector<events::Event> events;
    /// In the order in which they start.
    std::vector<FeedGame> games;
    /// Of each engine that has a game.
    std::map<std::string, double> points;
};

/// The same plan always gives the same feed.
Feed makeFeed(const FeedPlan& plan = {});

std::string toNdjson(std::span<const events::Event> events);

} // namespace shoal::testing
