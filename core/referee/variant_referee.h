#pragma once

#include "core/referee/variant_game.h"

namespace shoal::referee {

/// Any variant, by the rules of a Fairy-Stockfish process. A move costs one round trip, however long the game is, and
/// a second one if it repeats a position or ends the game.
class VariantReferee final : public Referee {
public:
    VariantReferee(std::unique_ptr<FairyEngine> engine, std::string variant)
        : m_engine(std::move(engine)), m_variant(std::move(variant)) {}

    /// Also refuses a position without moves, of which the engine cannot say who has won.
    Reply<> setUp(std::string fen) override;
    Reply<std::string> play(std::string move) override;

    std::optional<std::string> fromUci(std::string_view text) const override;
    std::optional<std::string> fromSan(std::string_view text) const override;
    std::vector<std::string> legalMoves() const override { return m_game.present().legalMoves; }
    Reply<std::vector<std::string>> sanOf(std::string line) override;
    std::optional<LineCheck> check(std::string_view) const override { return std::nullopt; }

    std::string fen() const override { return m_game.present().fen; }
    const std::string& usualStart() const override { return m_engine->usualStart(); }
    chess::Color turn() const override { return fields().turn; }
    int moveNumber() const override { return fields().moveNumber; }
    int halfmoveClock() const override { return fields().halfmoveClock.value_or(0); }
    int occurrences() const override { return static_cast<int>(m_game.pliesOf(m_game.present().fen).size()); }
    int pieces() const override;

    std::optional<Ending> ending() const override { return m_game.ending(m_variant); }
    /// The engine does not say, and in some variants a bare king wins.
    bool couldWin(chess::Color) const override { return true; }

private:
    chess::FenFields fields() const { return chess::FenFields(m_game.present().fen); }
    Result<std::string> vetted(std::string_view fen) const;
    Reply<Finding> examineFrom(int ply, std::string move);
    std::string sanOf(const Finding& before, std::string_view move, const Finding& after) const;

    std::unique_ptr<FairyEngine> m_engine;
    std::string m_variant;
    VariantGame m_game;
};

} // namespace shoal::referee
