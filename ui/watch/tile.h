#pragma once

#include "core/state/state.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace shoal::ui {

/// What one place of the grid shows: a game, or a worker's job. Each part is repainted only when it differs.
struct Tile {
    struct Board {
        std::string fen;
        std::string variant;
        std::string lastMove;
        /// Laid over the board: a result and its reason, or why nothing happens.
        QString verdict;
        QString reason;

        bool operator==(const Board&) const = default;
    };

    struct Player {
        QString name;
        std::optional<Duration> clock;
        bool isThinking = false;

        bool operator==(const Player&) const = default;
    };

    Board board;
    chess::ByColor<Player> players;
    QString caption;
    /// From White's view.
    events::Eval eval;
    double whiteShare = 0.5;
    /// Its source has fallen silent, or cannot work.
    bool isTroubled = false;

    bool operator==(const Tile&) const = default;
};

class Tiles {
    Q_DECLARE_TR_FUNCTIONS(Tiles)

public:
    /// The parts that change only with the game.
    static Tile ofGame(const state::State& state, const state::Game& game);
    /// Adds those that change with time and with the rest of the state.
    static void advance(Tile& tile, const state::State& state, const state::Game& game, Duration moment);

    static Tile ofJob(const state::Source& source, const state::Job& job);
    static Tile ofIdleWorker(const state::Source& source, const events::WorkerStatus& status);

    /// Its source has not been heard for too long.
    static void markSilent(Tile& tile);

    /// All of it in words, for a tooltip or a screen reader.
    static QString describe(const Tile& tile);
};

} // namespace shoal::ui
