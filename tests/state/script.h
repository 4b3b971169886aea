#pragma once

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/moves.h"
#include "tests/support/states.h"

namespace shoal::state {

/// Tells a state events that are written by hand.
struct Script {
    void tell(events::Body body) { state.apply({envelope, std::move(body)}); }

    void start(const std::string& white = "A", const std::string& black = "B", const std::string& opening = {}) {
        tell(events::StartOfGame{.white = {white}, .black = {black}, .openingHash = opening});
    }

    /// A whole game without moves.
    void play(const std::string& white, const std::string& black, std::string_view score,
              const std::string& opening = {}) {
        start(white, black, opening);
        tell(events::EndOfGame{{white, black, events::parseOutcome(score)}});
    }

    const Game& game(int index = 0) const { return testing::gameAt(state, index); }
    int counted() const { return standingsOf(state).games; }

    events::Envelope envelope{.gameId = "1"};
    State state{State::Keep::AllMoves};
};

/// The moves of A, who has White, and B, each with the history up to it.
inline std::vector<events::BestMove> bestMoves(std::string_view sans, std::string_view fen = chess::startFen) {
    std::vector<events::BestMove> moves;
    chess::Position position = chess::parseFen(fen).value();
    std::string history;
    for (const std::string& san : splitWords(sans)) {
        const auto move = parseSan(position, san);
        if (!move)
            qFatal("%s is illegal", san.c_str());
        const bool isWhite = position.turn() == Color::White;
        history += (isWhite ? std::to_string(position.setup().fullmove) + '.' : "") + san + ' ';
        moves.emplace_back(events::playBestMove(position, *move, isWhite ? "A" : "B")).info.history = history;
    }
    return moves;
}

} // namespace shoal::state
