#pragma once

#include "core/referee/fairy_engine.h"

namespace shoal::referee {

/// The fields of a FEN as Fairy-Stockfish writes it.
struct FenFields {
    explicit FenFields(std::string_view fen);

    /// All but the counters: what must be equal in a repetition.
    std::string_view position;
    /// Makruk's limit of plies, which stands in place of the en passant square.
    std::optional<int> countingLimit;
    /// The checks that each side has yet to give, such as `3+2`.
    std::string_view checks;
    int halfmoveClock = 0;
    int moveNumber = 1;
};

/// The positions of a variant's game so far.
class VariantGame {
public:
    struct Step {
        /// The move that led here; empty at the start.
        std::string move;
        std::string fen;
        bool isCheck = false;
    };

    VariantGame() = default;
    explicit VariantGame(Finding start) { add({}, std::move(start)); }

    void add(std::string move, Finding finding);

    std::span<const Step> steps() const { return m_steps; }
    const Finding& present() const { return m_present; }
    int ply() const { return static_cast<int>(m_steps.size()) - 1; }
    /// The plies at which the position of a FEN has stood on the board.
    std::span<const int> pliesOf(std::string_view fen) const;
    /// Names the ending, which the engine does not. None while the game goes on.
    std::optional<Ending> ending(std::string_view variant) const;

private:
    std::vector<Step> m_steps;
    Finding m_present;
    TextMap<std::vector<int>> m_plies;
};

} // namespace shoal::referee
