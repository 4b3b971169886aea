#pragma once

#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/events/moves.h"
#include "tests/support/states.h"

namespace shoal::testing {

/// Writes the events of one board, move by move, and keeps the state that they lead to.
class Match {
public:
    using Edit = std::function<void(events::BestMove&)>;

    void tell(events::Body body) { state.apply(told.emplace_back(envelope, std::move(body))); }

    void start(std::string_view book = {}, events::StartOfGame game = {.white = {"Alpha"}, .black = {"Beta"}}) {
        m_position = game.startFen.empty() ? chess::startPosition() : chess::parseFen(game.startFen).value();
        m_names = {game.white.name, game.black.name};
        for (const std::string& san : splitWords(book))
            game.book.push_back(events::play(m_position, moveOf(m_position, san)));
        tell(std::move(game));
    }

    /// The side to move reports a line, which is given in SAN.
    void think(std::string_view line, events::Status status = {}) {
        status.player = m_names[m_position.turn()];
        status.pvUci = inCoordinates(line);
        tell(std::move(status));
    }

    /// Plays the first move of the line.
    void play(std::string_view line, const events::Eval& eval = {}, const Edit& edit = {}) {
        const std::string pv = inCoordinates(line);
        const std::string player = m_names[m_position.turn()];
        events::BestMove move = events::playBestMove(m_position, moveOf(m_position, takeWord(line)), player);
        move.info.pvUci = move.status.pvUci = pv;
        move.info.eval = move.status.eval = eval;
        if (edit)
            edit(move);
        tell(std::move(move));
    }

    void playAll(std::string_view sans, const events::Eval& eval = {}) {
        for (const std::string& san : splitWords(sans))
            play(san, eval);
    }

    /// The knights go out and come home, four plies a time.
    void shuffle(int times, const events::Eval& eval = {}) {
        for (int time = 0; time < times; ++time)
            playAll("Nf3 Nf6 Ng1 Ng8", eval);
    }

    void end(events::Outcome outcome = events::Outcome::Draw, events::Reason reason = events::Reason::Unknown) {
        tell(events::EndOfGame{{m_names.white, m_names.black, outcome, reason}});
    }

    const state::Game& game(int index = 0) const { return gameAt(state, index); }
    const state::Tournament& tournament() const { return state.tournamentOf(game()); }
    std::string fen() const { return toFen(m_position); }

    events::Envelope envelope{.gameId = "1"};
    std::vector<events::Event> told;
    state::State state{state::State::Keep::AllMoves};

private:
    static chess::Move moveOf(const chess::Position& position, std::string_view san) {
        const auto move = parseSan(position, san);
        if (!move)
            throw std::invalid_argument(std::string(san) + " is illegal");
        return *move;
    }

    std::string inCoordinates(std::string_view line) const {
        chess::Position position = m_position;
        Words moves;
        for (const std::string& san : splitWords(line))
            moves.push_back(events::play(position, moveOf(position, san)).move.uci);
        return joined(moves, " ");
    }

    chess::Position m_position = chess::startPosition();
    chess::ByColor<std::string> m_names;
};

} // namespace shoal::testing
