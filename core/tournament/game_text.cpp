#include "core/tournament/game_text.h"

#include "core/base/format.h"
#include "core/base/overloaded.h"
#include "core/chess/fen.h"
#include "core/chess/fen_fields.h"
#include "core/chess/move_text.h"
#include "core/insight/eco.h"
#include "core/pgn/page.h"
#include "core/setup/time_control.h"

#include <QDateTime>

#include <fmt/compile.h>

namespace shoal::tournament {
namespace {

using events::Reason;
using setup::PgnSettings;

QDateTime localTimeOf(events::Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

std::string stampOf(events::Timestamp time) {
    const QDateTime local = localTimeOf(time);
    const int minutesEast = local.offsetFromUtc() / 60;
    return fmt::format("{} {:+05}", local.toString("yyyy-MM-ddTHH:mm:ss"), minutesEast / 60 * 100 + minutesEast % 60);
}

std::string_view terminationOf(Reason reason) {
    switch (reason) {
    case Reason::Tablebase:
    case Reason::EvalAdjudication: return "adjudication";
    case Reason::IllegalMove: return "illegal move";
    case Reason::TimeLoss: return "time forfeit";
    case Reason::Disconnect:
    case Reason::Stall: return "abandoned";
    default: return "normal";
    }
}

std::string timeControlOf(const setup::Limit& limit) {
    if (limit.moveTime)
        return setup::secondsText(*limit.moveTime) + "/move";
    return limit.clock ? toText(*limit.clock) : "-";
}

void writeOpening(pgn::Page& page, const PlayedGame& game) {
    if (const auto start = chess::parseFen(game.startFen)) {
        std::string_view name = insight::Eco::installed().nameOf(*start, game.uciMoves());
        page.tag("ECO", takeUntil(name, ' '));
        page.tag("Opening", name);
    }
}

void writeDetails(pgn::Page& page, const PlayedGame& game, const setup::Settings& settings) {
    const bool hasIllegalMove = game.offence && game.offence->illegalMove;
    page.tag("GameDuration", clockText(game.took));
    page.tag("GameStartTime", stampOf(game.began));
    page.tag("GameEndTime", stampOf(game.began + game.took));
    page.tag("PlyCount", std::to_string(game.moves.size() + (hasIllegalMove ? 1 : 0)));
    page.tag("Termination", terminationOf(game.ending.reason));
    const std::string white = timeControlOf(settings.entrants[game.fixture.players.white].limit);
    const std::string black = timeControlOf(settings.entrants[game.fixture.players.black].limit);
    page.tag(white == black ? "TimeControl" : "WhiteTimeControl", white);
    page.tag("BlackTimeControl", white == black ? "" : black);
    if (settings.rules.isChess() && !settings.rules.chess960)
        writeOpening(page, game);
    if (const auto& offence = game.offence) {
        page.tag("Offence", fmt::format("{} {}", game.names[offence->side], offence->what));
        page.tag("LastOutput", joined(offence->lastWords, " | "));
    }
}

void writeTags(pgn::Page& page, const PlayedGame& game, const setup::Settings& settings,
               std::span<const uci::Identity> identities) {
    const referee::Rules& rules = settings.rules;
    page.tag("Event", settings.event);
    page.tag("Site", settings.site);
    page.tag("Date", localTimeOf(game.began).toString("yyyy.MM.dd").toStdString());
    page.tag("Round", std::to_string(game.fixture.encounter));
    page.tag("White", game.names.white);
    page.tag("Black", game.names.black);
    page.tag("Result", codeOf(game.ending.outcome));
    for (const Color side : chess::bothColors) {
        if (const uci::Identity& identity = identities[game.fixture.players[side]]; !settings.pgn->isMinimal) {
            page.tag(fmt::format("Engine{}Name", nameOf(side)), identity.name);
            page.tag(fmt::format("Engine{}Author", nameOf(side)), identity.author);
        }
    }
    if (!game.hasUsualStart || !rules.isChess()) {
        page.tag("SetUp", "1");
        page.tag("FEN", game.startFen);
    }
    if (rules.isChess())
        page.tag("Variant", rules.chess960 ? "Chess960" : "");
    else
        page.tag("Variant", rules.variant + (rules.chess960 ? "960" : ""));
    if (!settings.pgn->isMinimal)
        writeDetails(page, game, settings);
}

/// `Nd1e3`. Castling, drops and whatever else names no two places stay as they are.
std::string longAlgebraic(const PlayedMove& move) {
    const std::size_t toStart = move.uci.find_first_not_of("0123456789", 1);
    const std::string from = move.uci.substr(0, toStart);
    const std::string to =
        toStart < move.uci.size()
            ? move.uci.substr(toStart, move.uci.find_first_not_of("0123456789", toStart + 1) - toStart)
            : "";
    const std::size_t target = move.san.find(to);
    if (contains(move.uci, '@') || to.empty() || target == std::string::npos)
        return move.san;
    const std::string piece = move.san.substr(0, std::ranges::find_if(move.san, isLower) - move.san.begin());
    return fmt::format("{}{}{}{}", piece.substr(0, piece.find_first_of("123456789")), from,
                       contains(move.san, 'x') ? "x" : "", move.san.substr(target));
}

void appendScore(std::string& text, const chess::Score& score) {
    match(
        score,
        [&](chess::Centipawns centipawns) {
            const std::int64_t size = std::abs(std::int64_t{centipawns.value});
            text.append(centipawns.value > 0 ? "+" : centipawns.value < 0 ? "-" : "");
            text.append(fmt::format(FMT_COMPILE("{}.{:02}"), size / 100, size % 100));
        },
        [&](chess::MateIn mate) { text.append(fmt::format("{}M{}", mate.moves > 0 ? '+' : '-', pliesOf(mate))); });
}

std::string secondsOf(Duration time) {
    const std::int64_t size = std::abs(time.count());
    return fmt::format(FMT_COMPILE("{}{}.{:03}s"), time < 0ms ? "-" : "", size / 1000, size % 1000);
}

/// An engine's text cannot end its comment, or its quotation.
std::string inComment(std::string_view text) {
    std::string safe = printable(text);
    std::ranges::replace(safe, '{', '(');
    std::ranges::replace(safe, '}', ')');
    std::ranges::replace(safe, '"', '\'');
    return safe;
}

void appendFigures(std::string& text, const PlayedMove& move, const PgnSettings& wanted) {
    const uci::Info& line = move.line;
    if (line.score)
        appendScore(text, *line.score);
    text.append("/").append(std::to_string(line.depth.value_or(0))).append(" ").append(secondsOf(move.spent));
    const auto add = [&text](bool isWanted, std::string_view name, const auto& value) {
        if (isWanted)
            text.append(fmt::format(", {}={}", name, value()));
    };
    add(wanted.hasTimeLeft, "tl", [&] { return secondsOf(move.timeLeft); });
    add(wanted.hasLatency, "latency", [&] { return secondsOf(move.spent - line.effort.time.value_or(0ms)); });
    add(wanted.hasNodes, "n", [&] { return line.effort.nodes.value_or(0); });
    add(wanted.hasSeldepth, "sd", [&] { return line.seldepth.value_or(0); });
    add(wanted.hasNps, "nps", [&] { return line.effort.nps.value_or(0); });
    add(wanted.hasHashfull, "hashfull", [&] { return line.effort.hashfull.value_or(0); });
    add(wanted.hasTbhits, "tbhits", [&] { return line.effort.tbhits.value_or(0); });
    add(wanted.hasPv, "pv", [&] { return '"' + inComment(line.pv) + '"'; });
    for (const std::string& matched : move.matchedLines)
        add(!matched.empty(), "line", [&] { return '"' + inComment(matched) + '"'; });
}

std::string closingWords(const PlayedGame& game) {
    const bool hasIllegalMove = game.offence && game.offence->illegalMove;
    return inComment(game.reasonText() + (hasIllegalMove ? ": " + *game.offence->illegalMove : ""));
}

void writeMoves(pgn::Page& page, const PlayedGame& game, const PgnSettings& wanted) {
    int ply = 2 * (game.firstMoveNumber - 1) + (game.firstTurn == Color::Black ? 1 : 0);
    std::string text;
    for (const PlayedMove& move : game.moves) {
        text = chess::numbered(ply,
                               wanted.notation == PgnSettings::Notation::San   ? move.san
                               : wanted.notation == PgnSettings::Notation::Uci ? move.uci
                                                                               : longAlgebraic(move),
                               &move != &game.moves.front());
        if (!wanted.isMinimal && move.isBook) {
            text.append(" {book}");
        } else if (!wanted.isMinimal) {
            appendFigures(text.append(" {"), move, wanted);
            text.append(&move == &game.moves.back() ? ", " + closingWords(game) : "").append("}");
        }
        page.words(text);
        ++ply;
    }
    if (!wanted.isMinimal && game.offence && (game.moves.empty() || game.moves.back().isBook))
        page.words('{' + closingWords(game) + '}');
}

} // namespace

std::string clockText(Duration time) {
    const std::chrono::hh_mm_ss parts(time);
    return fmt::format("{:02}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(), parts.seconds().count());
}

std::string toPgn(const PlayedGame& game, const setup::Settings& settings, std::span<const uci::Identity> identities) {
    constexpr std::size_t width = 80;
    pgn::Page page(width);
    writeTags(page, game, settings, identities);
    writeMoves(page, game, *settings.pgn);
    page.words(codeOf(game.ending.outcome));
    return std::move(page).text();
}

std::string toEpd(const PlayedGame& game) {
    const chess::FenFields fields(game.finalFen);
    return fmt::format("{} hmvc {}; fmvn {};\n", fields.position, fields.halfmoveClock.value_or(0), fields.moveNumber);
}

} // namespace shoal::tournament
