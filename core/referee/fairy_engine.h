#pragma once

#include "core/chess/variant_san.h"
#include "core/referee/referee.h"
#include "core/uci/engine.h"

namespace shoal::referee {

/// What Fairy-Stockfish says of a position.
struct Finding {
    enum class Verdict : std::uint8_t { Won, Drawn, Lost };

    std::string fen;
    std::vector<std::string> legalMoves;
    bool isCheck = false;
    /// For the side that has just moved, if the game is over.
    std::optional<Verdict> verdict;
};

/// A Fairy-Stockfish process that is asked about the rules of one variant, and never for a move.
class FairyEngine {
public:
    enum class Question : std::uint8_t { Moves, MovesAndVerdict };

    static Referee::Reply<std::unique_ptr<FairyEngine>> start(Rules rules);
    explicit FairyEngine(const uci::Command& command) : m_engine(command) {}

    const std::string& usualStart() const { return m_usualStart; }
    const chess::Lettering& lettering() const { return m_lettering; }
    /// True if the variant has such a man.
    bool knows(const chess::Figure& figure) const;

    /// The position after legal moves, in one round trip. The verdict needs a move, and sees no further back than
    /// `fen`.
    Referee::Reply<Finding> examine(std::string fen, std::vector<std::string> moves, Question question);

private:
    struct Sighting;

    Referee::Reply<> loadRules(Rules rules);
    Referee::Reply<> select(Rules rules);
    Referee::Reply<std::string> askForStart();
    Referee::Reply<std::vector<Sighting>> showAlone(std::vector<std::string> men);
    Referee::Reply<> learnLettering(std::uint64_t pawnKey);

    uci::Engine m_engine;
    std::string m_usualStart;
    chess::Lettering m_lettering;
    std::string m_letters;
};

} // namespace shoal::referee
