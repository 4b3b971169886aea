#pragma once

#include "core/state/game.h"

/// Figures that derive from one game.
namespace shoal::insight {

using chess::ByColor;
using chess::Color;

/// Moves that an engine expects. Under Shoal's own rules they end before the first illegal one; in a variant they are
/// taken as the feed spells them.
class Line {
public:
    static constexpr int longest = 128;

    struct Spelling {
        std::string_view uci;
        /// Numbered or bare.
        std::string_view san;
    };

    Line() = default;
    /// From the position `fen`, which stands after so many plies.
    Line(std::string_view fen, std::string_view variant, int ply, Spelling moves);

    int size() const { return static_cast<int>(m_steps.size()); }
    bool empty() const { return m_steps.empty(); }
    /// As `Ply::number` counts.
    int numberAt(int index) const { return m_ply + index + 1; }
    /// Empty in a variant whose feed gives only SAN.
    const std::string& uciAt(int index) const { return m_steps[index].uci; }
    std::string textAt(int index) const;
    /// After so many of its moves. None in a variant.
    std::optional<chess::Position> positionAfter(int moves) const;
    bool hasSameMove(int index, const Line& other, int otherIndex) const;

    bool operator==(const Line&) const = default;

private:
    struct Step {
        std::string uci;
        /// Only in a variant.
        std::string spelled;
        chess::Move move;
        std::optional<chess::Position> after;

        bool operator==(const Step&) const = default;
    };

    void playOut(chess::Position position, Spelling moves);
    void copyOut(Spelling moves);

    int m_ply = 0;
    std::optional<chess::Position> m_start;
    std::vector<Step> m_steps;
};

/// The position before one of a game's plies. Empty if the move that led there was lost.
std::string_view fenBefore(const state::Play& play, int index);
/// What the engine expected when it made that move, starting with the move.
Line lineOf(const state::Game& game, int index);
/// In standard SAN where Shoal knows the rules.
std::string moveTextOf(const state::Game& game, int index);

/// How the line of the engine to move compares with the one that its opponent gave with its move.
struct Agreement {
    /// How many moves each line takes from the position on the board.
    struct Meeting {
        int ofWaiting = 0;
        int ofThinking = 0;

        bool operator==(const Meeting&) const = default;
    };

    /// The length of their common start.
    int plies = 0;
    /// False if one of them simply ends there.
    bool diverges = false;
    /// The last position that both reach after they have parted.
    std::optional<Meeting> transposition;

    bool operator==(const Agreement&) const = default;
};

bool startsWith(const Line& line, const state::Ply& played);
/// None if either line is empty, or if the waiting engine's does not start with the move that it played.
std::optional<Agreement> agreementOf(const Line& waiting, const state::Ply& played, const Line& thinking);

} // namespace shoal::insight
