#include "core/pgn/export.h"

#include "core/chess/diagram.h"
#include "core/chess/fen.h"
#include "core/chess/move_text.h"
#include "core/chess/variant.h"
#include "core/pgn/comments.h"
#include "core/pgn/ending.h"
#include "core/pgn/page.h"
#include "core/pgn/stretches.h"
#include "core/state/report.h"

#include <fmt/format.h>

namespace shoal::pgn {
namespace {

using state::Game;

std::string_view orUnknown(std::string_view value) {
    return trimmed(value).empty() ? "?" : value;
}

std::string commentOn(const StretchMove& move, const state::Tournament& tournament) {
    if (move.isBook)
        return "book";
    const state::Figures& figures = move.figures;
    const auto ifKnown = [](Duration time) { return time > 0ms ? std::optional(time) : std::nullopt; };
    return writeRemarks({.eval = tournament.fromWhite(figures.eval, chess::turnAt(move.ply)),
                         .depth = figures.depth,
                         .spent = ifKnown(figures.spent),
                         .timeLeft = ifKnown(figures.timeLeft)});
}

void writeMoves(Page& page, const Stretch& stretch, const state::Tournament& tournament) {
    bool followsMove = false;
    for (const StretchMove& move : stretch.moves) {
        page.words(chess::numbered(move.ply, move.san, followsMove));
        const std::string comment = commentOn(move, tournament);
        followsMove = comment.empty();
        if (!comment.empty())
            page.words('{' + comment + '}');
    }
}

/// Moves that cannot be joined to the main line are kept as a comment.
void writeAside(Page& page, std::string_view title, std::span<const Stretch> stretches) {
    std::vector<std::string> parts;
    std::optional<int> next;
    for (const Stretch& stretch : stretches) {
        for (const StretchMove& move : stretch.moves) {
            if (next && move.ply != next)
                parts.emplace_back("(gap)");
            parts.push_back(chess::numbered(move.ply, move.san, move.ply == next));
            next = move.ply + 1;
        }
    }
    if (parts.empty())
        return;
    parts.back() += '}';
    page.words(fmt::format("{{{}:", title));
    for (const std::string& part : parts)
        page.words(part);
}

void writeTags(Page& page, const Game& game, const state::Tournament& tournament, std::string_view fen) {
    const auto position = state::positionOf(fen, game.variant);
    const bool isChess960 =
        chess::rulesetOf(game.variant) == chess::Ruleset::Chess960 || (position && position->setup().chess960);
    page.tag("Event", orUnknown(tournament.name()));
    page.tag("Site", "?");
    page.tag("Date", "????.??.??");
    page.tag("Round", orUnknown(game.round));
    page.tag("White", orUnknown(game.names.white));
    page.tag("Black", orUnknown(game.names.black));
    page.tag("Result", resultCode(game).value_or("*"));
    if (fen != chess::startFen || isChess960) {
        page.tag("FEN", fen);
        page.tag("SetUp", fen.empty() ? "" : "1");
    }
    page.tag("Variant", isChess960 ? "Chess960" : game.variant);
    page.tag("Opening", game.openingName);
    page.tag("Termination", terminationOf(game.result));
    page.tag("TerminationDetails", reasonText(game));
}

} // namespace

std::string toPgn(const state::Tournament& tournament, const Game& game) {
    const std::vector<Stretch> stretches = game.play ? stretchesOf(*game.play, game.variant) : std::vector<Stretch>(1);
    // The first stretch has a position or else no moves, so the main line can always be played.
    const auto main = std::ranges::max_element(
        stretches, {}, [](const Stretch& stretch) { return stretch.fen.empty() ? -1 : std::ssize(stretch.moves); });

    Page page;
    writeTags(page, game, tournament, main->fen);
    writeAside(page, "Earlier moves", {stretches.begin(), main});
    writeMoves(page, *main, tournament);
    writeAside(page, "After a gap", {main + 1, stretches.end()});
    page.words(resultCode(game).value_or("*"));
    return std::move(page).text();
}

} // namespace shoal::pgn
