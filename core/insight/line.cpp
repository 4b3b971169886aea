#include "core/insight/line.h"

#include "core/chess/diagram.h"
#include "core/chess/move_text.h"
#include "core/chess/notation.h"

namespace shoal::insight {
namespace {

std::optional<Agreement::Meeting> lastMeeting(const Line& waiting, const Line& thinking, int agreed) {
    if (!waiting.positionAfter(0) || !thinking.positionAfter(0))
        return std::nullopt;
    for (int moves = thinking.size(); moves > agreed; --moves) {
        const chess::Position position = *thinking.positionAfter(moves);
        for (int others = waiting.size() - 1; others > agreed; --others) {
            if ((moves - others) % 2 == 0 && isSamePosition(position, *waiting.positionAfter(others + 1)))
                return Agreement::Meeting{others, moves};
        }
    }
    return std::nullopt;
}

} // namespace

Line::Line(std::string_view fen, std::string_view variant, int ply, Spelling moves)
    : m_ply(ply), m_start(state::positionOf(fen, variant)) {
    if (m_start)
        playOut(*m_start, moves);
    else
        copyOut(moves);
}

void Line::playOut(chess::Position position, Spelling moves) {
    const bool hasUci = !trimmed(moves.uci).empty();
    for (const std::string_view word : chess::movesIn(hasUci ? moves.uci : moves.san)) {
        const auto move = hasUci ? parseUci(position, word) : parseSan(position, word);
        if (!move || size() == longest)
            return;
        std::string uci = toUci(position, *move);
        position.play(*move);
        m_steps.push_back({.uci = std::move(uci), .move = *move, .after = position});
    }
}

void Line::copyOut(Spelling moves) {
    const auto ucis = chess::movesIn(moves.uci);
    const auto sans = chess::movesIn(moves.san);
    for (std::size_t index = 0; index < std::max(ucis.size(), sans.size()) && index < longest; ++index) {
        const std::string_view uci = index < ucis.size() ? ucis[index] : "";
        m_steps.push_back({.uci = std::string(uci), .spelled = std::string(index < sans.size() ? sans[index] : uci)});
    }
}

std::string Line::textAt(int index) const {
    const auto before = positionAfter(index);
    return before ? toSan(*before, m_steps[index].move) : m_steps[index].spelled;
}

std::optional<chess::Position> Line::positionAfter(int moves) const {
    return moves == 0 ? m_start : m_steps[moves - 1].after;
}

bool Line::hasSameMove(int index, const Line& other, int otherIndex) const {
    if (uciAt(index).empty() || other.uciAt(otherIndex).empty())
        return textAt(index) == other.textAt(otherIndex);
    return uciAt(index) == other.uciAt(otherIndex);
}

std::string_view fenBefore(const state::Play& play, int index) {
    const std::string_view fen = index == 0 ? play.rootFen : play.plies[index - 1].fen();
    return chess::plyOf(fen) + 1 == play.plies[index].number() ? fen : "";
}

Line lineOf(const state::Game& game, int index) {
    const state::Ply& ply = game.play->plies[index];
    return Line(fenBefore(*game.play, index), game.variant, ply.number() - 1, {ply.pv()});
}

std::string moveTextOf(const state::Game& game, int index) {
    const state::Ply& ply = game.play->plies[index];
    const Line move(fenBefore(*game.play, index), game.variant, 0, {ply.uci(), ply.san()});
    return move.empty() ? std::string(ply.san().empty() ? ply.uci() : ply.san()) : move.textAt(0);
}

bool startsWith(const Line& line, const state::Ply& played) {
    if (line.empty() || line.numberAt(0) != played.number())
        return false;
    if (const auto before = line.positionAfter(0); before && !played.uci().empty())
        return parseUci(*before, played.uci()) == parseUci(*before, line.uciAt(0));
    return line.uciAt(0).empty() || played.uci().empty() ? line.textAt(0) == played.san()
                                                         : line.uciAt(0) == played.uci();
}

std::optional<Agreement> agreementOf(const Line& waiting, const state::Ply& played, const Line& thinking) {
    if (thinking.empty() || thinking.numberAt(0) != played.number() + 1 || !startsWith(waiting, played))
        return std::nullopt;
    const int comparable = std::min(waiting.size() - 1, thinking.size());
    Agreement agreement;
    while (agreement.plies < comparable && thinking.hasSameMove(agreement.plies, waiting, agreement.plies + 1))
        ++agreement.plies;
    agreement.diverges = agreement.plies < comparable;
    agreement.transposition = lastMeeting(waiting, thinking, agreement.plies);
    return agreement;
}

} // namespace shoal::insight
