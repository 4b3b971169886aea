#include "core/referee/variant_referee.h"

namespace shoal::referee {
namespace {

using Question = FairyEngine::Question;

/// How far back any rule looks, but those of repetition: janggi's against going to and fro needs the most.
constexpr int recentPlies = 12;

bool isListed(const Finding& finding, std::string_view move) {
    return std::ranges::find(finding.legalMoves, move) != finding.legalMoves.end();
}

bool hasRookBesideKing(const chess::Diagram& diagram, chess::Color color) {
    for (int rank = 0; rank < diagram.ranks(); ++rank) {
        std::string letters;
        for (int file = 0; file < diagram.files(); ++file) {
            if (const auto& figure = diagram.at({file, rank}); figure && figure->color == color)
                letters += figure->letter;
        }
        if (contains(letters, 'K') && contains(letters, 'R'))
            return true;
    }
    return false;
}

Result<> checkRights(std::string_view rights, const chess::Diagram& diagram, const chess::Diagram& usual) {
    for (const char right : rights) {
        const chess::Color color = isUpper(right) ? chess::Color::White : chess::Color::Black;
        if (contains("KQkq", right) && hasRookBesideKing(usual, color) && !hasRookBesideKing(diagram, color))
            return fail("the castling right {} has no king and rook to go with it", right);
    }
    return {};
}

} // namespace

/// The engine makes what it can of any FEN, or crashes on it.
Result<std::string> VariantReferee::vetted(std::string_view fen) const {
    const auto diagram = chess::Diagram::parse(fen);
    if (!diagram)
        return failureOf(diagram);
    const chess::Diagram usual = *chess::Diagram::parse(usualStart());
    if (diagram->files() != usual.files() || diagram->ranks() != usual.ranks())
        return fail("the board is {} by {}, and that of {} is {} by {}", diagram->files(), diagram->ranks(), m_variant,
                    usual.files(), usual.ranks());
    for (const auto& figures : {diagram->figures(), diagram->pockets().value_or(std::vector<chess::Figure>())}) {
        for (const chess::Figure& figure : figures) {
            if (!m_engine->knows(figure))
                return fail("{} has no piece {}{}", m_variant,
                            figure.promotion == chess::Figure::Promotion::Flipped ? "+" : "", figure.letter);
        }
    }

    constexpr std::size_t checksField = 4;
    std::vector<std::string> words = splitWords(fen);
    if (words.size() > checksField + 3 || std::ranges::count(words, "moves") > 0)
        return fail("\"{}\" follows the last field", excerpt(words.back()));
    if (const auto rights = checkRights(words.size() > 2 ? words[2] : "", *diagram, usual); !rights)
        return failureOf(rights);
    // Left to itself, the engine would let the first check win.
    if (const auto checks = chess::FenFields(usualStart()).checks;
        !checks.empty() && chess::FenFields(fen).checks.empty()) {
        words.resize(std::max(words.size(), checksField), "-");
        words.emplace(words.begin() + checksField, checks);
    }
    return joined(words, " ");
}

Referee::Reply<> VariantReferee::setUp(std::string fen) {
    const auto sound = fen.empty() ? usualStart() : vetted(fen);
    if (!sound)
        co_return failureOf(sound);
    std::string passed = *sound;
    char& turn = passed[passed.find(' ') + 1];
    turn = turn == 'w' ? 'b' : 'w';

    const std::vector<std::string> noMoves;
    const auto otherSide = co_await m_engine->examine(passed, noMoves, Question::Moves);
    if (!otherSide)
        co_return failureOf(otherSide);
    if (otherSide->isCheck)
        co_return fail("the side that is not to move is in check");
    auto start = co_await m_engine->examine(*sound, noMoves, Question::Moves);
    if (!start)
        co_return failureOf(start);
    if (start->legalMoves.empty())
        co_return fail("the game is over in this position");
    m_game = VariantGame(std::move(*start));
    co_return Result<>();
}

Referee::Reply<Finding> VariantReferee::examineFrom(int ply, std::string move) {
    const auto steps = m_game.steps().subspan(std::max(ply, 0));
    std::vector<std::string> moves;
    for (const VariantGame::Step& step : steps.subspan(1))
        moves.push_back(step.move);
    moves.push_back(std::move(move));
    return m_engine->examine(steps.front().fen, std::move(moves), Question::MovesAndVerdict);
}

Referee::Reply<std::string> VariantReferee::play(std::string move) {
    if (!isListed(m_game.present(), move))
        co_return fail("the move {} is illegal", excerpt(move));
    const int recent = std::max(m_game.ply() - recentPlies, 0);
    auto next = co_await examineFrom(recent, move);
    if (!next)
        co_return failureOf(next);

    const auto earlier = m_game.pliesOf(next->fen);
    const int needed = next->verdict ? 0 : earlier.empty() ? recent : std::max(earlier.front() - 2, 0);
    if (needed < recent)
        next = co_await examineFrom(needed, move);
    if (!next)
        co_return failureOf(next);
    if (chess::plyOf(next->fen) == chess::plyOf(fen()) || (next->legalMoves.empty() && !next->verdict))
        co_return fail("the referee of the variant lost track of the game at {}", move);

    std::string san = sanOf(m_game.present(), move, *next);
    m_game.add(std::move(move), std::move(*next));
    co_return Result<std::string>(std::move(san));
}

std::optional<std::string> VariantReferee::fromUci(std::string_view text) const {
    return isListed(m_game.present(), text) ? std::optional(std::string(text)) : std::nullopt;
}

std::optional<std::string> VariantReferee::fromSan(std::string_view text) const {
    return chess::VariantSan(m_game.present().fen, m_game.present().legalMoves, m_engine->lettering()).read(text);
}

std::string VariantReferee::sanOf(const Finding& before, std::string_view move, const Finding& after) const {
    const std::string san = chess::VariantSan(before.fen, before.legalMoves, m_engine->lettering()).write(move);
    return !after.isCheck ? san : san + (after.legalMoves.empty() ? '#' : '+');
}

Referee::Reply<std::vector<std::string>> VariantReferee::sanOf(std::string line) {
    std::vector<std::string> sans;
    Finding reached = m_game.present();
    for (const std::string& move : splitWords(line)) {
        if (!isListed(reached, move))
            break;
        const std::vector moves{move};
        auto next = co_await m_engine->examine(reached.fen, moves, Question::Moves);
        if (!next)
            co_return failureOf(next);
        sans.push_back(sanOf(reached, move, *next));
        reached = std::move(*next);
    }
    co_return Result<std::vector<std::string>>(std::move(sans));
}

int VariantReferee::pieces() const {
    const auto figures = chess::Diagram::parse(fen()).value_or(chess::Diagram()).figures();
    return static_cast<int>(std::ranges::count(figures, false, &chess::Figure::isWall));
}

} // namespace shoal::referee
