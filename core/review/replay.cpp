#include "core/review/replay.h"

#include "core/chess/fen.h"
#include "core/chess/move_text.h"
#include "core/chess/variant.h"
#include "core/pgn/game_text.h"

namespace shoal::review {
namespace {

using referee::Referee;

/// Sites keep castling rights whose rook is gone, and leave Chess960 to be told from the rights.
Result<chess::Position> chessStartOf(const Game& game) {
    const std::string_view fen = game.tag("FEN");
    return chess::parseFen(
        fen.empty() ? chess::startFen : fen,
        {.chess960 = chess::variantNamed(game.tag("Variant")).has_value(), .dropFalseCastling = true});
}

/// pychess names some shuffled games as it does the plain ones, and then only their rights name files.
bool namesRooksByFile(std::string_view fen) {
    const std::string_view rights = chess::FenFields(fen).rights;
    return std::ranges::any_of(rights, isLetter) && rights.find_first_of("KQkq") == std::string_view::npos;
}

/// In pychess's Capablanca games from Embassy's set-up, the king castles as it does there.
bool hasKingOnEFile(std::string_view fen) {
    const auto diagram = chess::Diagram::parse(fen);
    return diagram && diagram->at({4, 0}) == chess::Figure{'K'} && chess::FenFields(fen).rights == "KQkq";
}

std::optional<Assessment> finalAssessment(const Game& game, const Referee& referee) {
    const auto ending = referee.ending();
    // Players need not claim a draw, and may go on to lose on time.
    if (!ending || (ending->outcome != game.outcome && !referee.legalMoves().empty()))
        return std::nullopt;
    if (ending->outcome == events::Outcome::Draw)
        return Assessment{.isFinal = true};
    return Assessment{.score = chess::MateIn{ending->outcome == events::Outcome::WhiteWins ? 1 : -1}, .isFinal = true};
}

} // namespace

Result<referee::Rules> rulesOf(const Game& game, std::span<const std::string> variants) {
    if (chess::rulesetOf(game.tag("Variant")) != chess::Ruleset::Other) {
        const auto start = chessStartOf(game);
        return referee::Rules{.chess960 = start && start->setup().chess960};
    }

    std::string name = chess::variantNamed(game.tag("Variant")).value_or("");
    const auto find = [&] { return std::ranges::find(variants, name, chess::variantNamed); };
    bool isShuffled = namesRooksByFile(game.tag("FEN"));
    if (find() == variants.end() && name.ends_with("960")) {
        name.resize(name.size() - 3);
        isShuffled = true;
    }
    if (!isShuffled && (name == "capablanca" || name == "capahouse") && hasKingOnEFile(game.tag("FEN")))
        name = name == "capablanca" ? "embassy" : "embassyhouse";
    if (find() == variants.end())
        return fail("the engine does not know the variant {}", excerpt(name));
    return referee::Rules{.variant = *find(), .chess960 = isShuffled};
}

QCoro::Task<Result<Game>> replay(Game game, Referee* referee) {
    if (game.moves.empty())
        co_return fail("it has no moves");
    Result<std::string> fen = std::string(game.tag("FEN"));
    if (referee->chessPosition())
        fen = chessStartOf(game).map([](const chess::Position& start) { return toFen(start); });
    Result<> ready = fen.map([](const std::string&) {});
    if (ready)
        ready = co_await referee->setUp(*fen);
    if (!ready)
        co_return fail("the FEN tag is wrong: {}", ready.error().message);

    game.startFen = referee->fen();
    for (Move& move : game.moves) {
        auto legal = referee->fromSan(move.san);
        if (!legal)
            legal = referee->fromUci(move.san);
        if (!legal)
            co_return fail("{} {} is illegal or ambiguous", chess::moveLabel(referee->moveNumber(), referee->turn()),
                           excerpt(move.san, 20));
        auto san = co_await referee->play(*legal);
        if (!san)
            co_return failureOf(san);
        move.uci = *legal;
        move.san = *san;
        move.fen = referee->fen();
    }
    game.positions.resize(game.moves.size());
    game.positions.push_back(finalAssessment(game, *referee));
    co_return Result<Game>(std::move(game));
}

QCoro::Task<Result<std::vector<Step>>> spellOut(std::string fen, std::string line, Referee* referee) {
    constexpr std::size_t longestLine = 12;
    if (const auto ready = co_await referee->setUp(fen); !ready)
        co_return failureOf(ready);
    std::vector<Step> steps;
    for (const std::string& move : splitWords(line)) {
        if (steps.size() == longestLine || !referee->fromUci(move))
            break;
        const auto san = co_await referee->play(move);
        if (!san)
            co_return failureOf(san);
        steps.push_back({move, *san, referee->fen()});
    }
    co_return Result<std::vector<Step>>(std::move(steps));
}

} // namespace shoal::review
