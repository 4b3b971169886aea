#pragma once

#include "core/chess/history.h"
#include "core/referee/referee.h"

namespace shoal::referee {

/// Chess, Chess960 and DFRC by Shoal's own rules. It never makes its caller wait.
class ChessReferee final : public Referee {
public:
    explicit ChessReferee(bool chess960);

    Reply<> setUp(std::string fen) override;
    Reply<std::string> play(std::string move) override;

    std::optional<std::string> fromUci(std::string_view text) const override;
    std::optional<std::string> fromSan(std::string_view text) const override;
    std::vector<std::string> legalMoves() const override;
    Reply<std::vector<std::string>> sanOf(std::string line) override;
    std::optional<LineCheck> check(std::string_view line) const override;

    std::string fen() const override;
    const std::string& usualStart() const override { return m_usualStart; }
    chess::Color turn() const override { return position().turn(); }
    int moveNumber() const override { return position().setup().fullmove; }
    int halfmoveClock() const override { return position().setup().halfmoveClock; }
    int occurrences() const override { return m_game.occurrences(); }
    int pieces() const override { return position().setup().occupied().count(); }
    const chess::Position* chessPosition() const override { return &position(); }

    std::optional<Ending> ending() const override;
    bool couldWin(chess::Color side) const override;

private:
    const chess::Position& position() const { return m_game.position(); }

    bool m_chess960;
    chess::History m_game;
    std::string m_usualStart;
    /// Where `check` tries a line out, kept for its memory.
    mutable chess::History m_trial;
};

} // namespace shoal::referee
