#include "core/pgn/stretches.h"

#include "core/chess/diagram.h"
#include "core/chess/fen.h"
#include "core/chess/notation.h"
#include "core/chess/variant.h"

namespace shoal::pgn {
namespace {

using chess::Move;
using chess::Position;
using state::Ply;
using Path = std::vector<Move>;

constexpr int widestBridge = 2;

/// Adds the ways to make `lost` moves and then the ply's own, that end in the position that the ply gives.
void findPaths(const Position& from, int lost, const Ply& ply, const Position& goal, Path& path,
               std::vector<Path>& found) {
    const auto own = lost > 0            ? std::nullopt
                     : ply.uci().empty() ? parseSan(from, ply.san())
                                         : parseUci(from, ply.uci());
    const bool isNamed = !ply.uci().empty() || !ply.san().empty();
    for (const Move move : lost > 0 || !isNamed ? from.legalMoves() : own ? Path{*own} : Path{}) {
        Position next = from;
        next.play(move);
        path.push_back(move);
        if (lost > 0)
            findPaths(next, lost - 1, ply, goal, path, found);
        else if (next.setup().colors == goal.setup().colors && next.setup().roles == goal.setup().roles)
            found.push_back(path);
        path.pop_back();
    }
}

/// A move that cannot be checked must at least not break the syntax.
std::string spelling(const Ply& ply) {
    std::string san(ply.san().empty() ? ply.uci() : ply.san());
    std::erase_if(san, [](char c) { return !isAlphanumeric(c) && !contains("+#=-@/,~", c); });
    return san.empty() ? "--" : san.substr(0, 20);
}

class Cutter {
public:
    Cutter(std::string_view rootFen, std::string_view variant) : m_variant(variant) { begin(rootFen); }

    void add(const Ply& ply, bool isBook) {
        const StretchMove move{.ply = ply.number() - 1, .isBook = isBook, .figures = ply.figures()};
        const auto after = state::positionOf(ply.fen(), m_variant);
        if (m_position && after && follow(*m_position, ply, *after, move))
            return;
        const bool isCut = hasRules() || move.ply != m_ply || m_stretches.back().fen.empty();
        if (isCut)
            m_stretches.emplace_back();
        m_stretches.back().moves.emplace_back(move).san = spelling(ply);
        m_ply = ply.number();
        if (isCut)
            begin(ply.fen());
    }

    std::vector<Stretch> stretches() && { return std::move(m_stretches); }

private:
    bool hasRules() const { return chess::rulesetOf(m_variant) != chess::Ruleset::Other; }

    void begin(std::string_view fen) {
        m_position = state::positionOf(fen, m_variant);
        m_ply = chess::plyOf(fen);
        m_stretches.push_back(
            {m_position ? toFen(*m_position, chess::CastlingStyle::XFen) : std::string(hasRules() ? "" : fen)});
    }

    bool follow(Position& position, const Ply& ply, const Position& after, const StretchMove& told) {
        const int lost = told.ply - m_ply;
        std::vector<Path> paths;
        if (Path path; lost >= 0 && lost <= widestBridge)
            findPaths(position, lost, ply, after, path, paths);
        if (paths.size() != 1)
            return false;
        for (const Move move : paths.front()) {
            StretchMove& added =
                m_stretches.back().moves.emplace_back(m_ply == told.ply ? told : StretchMove{.ply = m_ply});
            added.san = toSan(position, move);
            position.play(move);
            ++m_ply;
        }
        return true;
    }

    std::string_view m_variant;
    std::optional<Position> m_position;
    int m_ply = 0;
    std::vector<Stretch> m_stretches;
};

} // namespace

std::vector<Stretch> stretchesOf(const state::Play& play, std::string_view variant) {
    Cutter cutter(play.rootFen, variant);
    for (int index = 0; index < play.plies.size(); ++index)
        cutter.add(play.plies[index], index < play.bookPlies);
    return std::move(cutter).stretches();
}

} // namespace shoal::pgn
