#pragma once

#include "core/chess/fen_fields.h"
#include "core/referee/fairy_engine.h"

namespace shoal::referee {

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
