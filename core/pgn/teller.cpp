#include "core/pgn/teller.h"

#include "core/chess/fen.h"
#include "core/chess/fen_fields.h"
#include "core/chess/move_text.h"
#include "core/chess/notation.h"
#include "core/chess/variant.h"
#include "core/events/moves.h"
#include "core/pgn/ending.h"

#include <QHashFunctions>

#include <fmt/format.h>

#include <algorithm>

namespace shoal::pgn {
namespace {

using namespace events;
using chess::Color;

std::string nameOf(const GameText& game, std::string_view side) {
    const std::string name = game.tag(side);
    return name.empty() ? std::string(side) : name;
}

SideClock clockOf(const GameText& game, std::string_view ownTag) {
    const std::string_view own = game.rawTag(ownTag);
    return SideClock(own.empty() ? game.rawTag("TimeControl") : own);
}

std::string openingHashOf(const GameText& game) {
    const std::string_view fen = game.rawTag("FEN");
    std::size_t hash = TextHash()(fen.empty() ? chess::startFen : fen);
    for (const MoveText& move : std::span(game.moves).first(bookLength(game)))
        hash = qHashMulti(hash, moveHash(move.san));
    return fmt::format("{:016x}", hash);
}

/// The line in both notations, up to its first illegal move.
void readLine(std::string_view line, chess::Position position, Status& status) {
    for (const std::string_view word : chess::movesIn(line)) {
        const auto byCoordinates = parseUci(position, word);
        const auto move = byCoordinates ? byCoordinates : parseSan(position, word);
        if (!move)
            return;
        const std::string_view space = status.pvUci.empty() ? "" : " ";
        status.pvUci.append(space).append(toUci(position, *move));
        status.pvSan.append(space).append(byCoordinates ? toSan(position, *move) : std::string(word));
        position.play(*move);
    }
}

} // namespace

std::size_t bookLength(const GameText& game) {
    const auto isBook = [&](const MoveText& move) { return isBookMove(game.commentsOf(move)); };
    return std::ranges::find_if_not(game.moves, isBook) - game.moves.begin();
}

std::size_t moveHash(std::string_view san) {
    std::size_t hash = 0;
    for (const char c : chess::withoutMarks(san))
        hash = 131 * hash + static_cast<unsigned char>(c == '0' ? 'O' : c);
    return hash;
}

Teller::Teller(const Audience& audience, int board, int number, const GameText& game)
    : m_audience(&audience),
      m_board(board),
      m_number(number),
      m_names{nameOf(game, "White"), nameOf(game, "Black")},
      m_knewOpening(isOver(game) || bookLength(game) < game.moves.size()),
      m_clocks{clockOf(game, "WhiteTimeControl"), clockOf(game, "BlackTimeControl")} {
    StartOfGame start{.white = {.name = m_names.white},
                      .black = {.name = m_names.black},
                      .startFen = game.tag("FEN"),
                      .whiteTime = m_clocks.white.left(),
                      .blackTime = m_clocks.black.left(),
                      .openingName = game.tag("Opening"),
                      .openingHash = m_knewOpening ? openingHashOf(game) : "",
                      .number = number,
                      .variant = chess::variantNamed(game.tag("Variant"))};
    // Only the moves say whose flag fell in a draw.
    m_isDetailed = audience.detail == Importer::Detail::Everything ||
                   (outcomeOf(game) == Outcome::Draw && isForfeit(reasonOf(game)));
    if (chess::rulesetOf(game.tag("Variant")) != chess::Ruleset::Other)
        setUp(game, start);
    if (tellsMoves())
        playBook(game, start);
    tell(std::move(start));
    if (tellsMoves())
        tell(GameStarted{m_names.white});
}

void Teller::setUp(const GameText& game, StartOfGame& start) {
    const auto root = chess::parseFen(start.startFen.empty() ? chess::startFen : start.startFen,
                                      {.chess960 = start.variant.has_value(), .dropFalseCastling = true});
    if (root) {
        m_position = *root;
    } else {
        m_audience->complain({game.lineOf(game.rawTag("FEN")), "the FEN tag is wrong: " + root.error().message});
        start.startFen.clear();
    }
}

void Teller::playBook(const GameText& game, StartOfGame& start) {
    start.startFen = toFen(*m_position);
    start.whiteToMove = m_position->turn() == Color::White;
    if (start.startFen != chess::startFen)
        start.rootFen = start.startFen;
    countRepetitions(start.startFen, 0);
    for (const std::size_t book = bookLength(game); m_told < book;) {
        const auto move = nextMove(game);
        if (!move)
            return;
        start.startFen = start.book.emplace_back(play(*m_position, *move)).fen;
        start.whiteToMove = m_position->turn() == Color::White;
        countRepetitions(start.startFen, m_position->setup().halfmoveClock);
    }
}

void Teller::tellMoves(const GameText& game) {
    while (m_told < game.moves.size()) {
        const auto comments = game.commentsOf(game.moves[m_told]);
        const auto move = nextMove(game);
        if (!move)
            break;
        if (tellsMoves())
            tell(playOut(*m_position, *move, readRemarks(comments, m_position->turn())));
        else
            m_position->play(*move);
    }
    if (!game.flaw.empty() && !std::exchange(m_hasToldFlaw, true))
        m_audience->complain({game.lineOf(game.flawed), std::string(game.flaw)});
}

void Teller::tellResult(const GameText& game) {
    const GameResult result{.white = m_names.white,
                            .black = m_names.black,
                            .outcome = outcomeOf(game),
                            .reason = reasonOf(game),
                            .moves = static_cast<int>(game.moves.size() - bookLength(game) + 1) / 2,
                            .gameTime = parseSeconds(game.rawTag("GameDuration")).value_or(m_spent)};
    tell(EndOfGame{result});
    if (!m_knewOpening)
        tell(GameFinished{m_number, game.tag("Round"), m_names.white, m_names.black, openingHashOf(game), result});
}

void Teller::abandon() {
    tell(EndOfGame{{.white = m_names.white, .black = m_names.black, .outcome = Outcome::Unfinished}});
}

std::optional<chess::Move> Teller::nextMove(const GameText& game) {
    if (!m_position)
        return std::nullopt;
    const std::string_view san = game.moves[m_told++].san;
    if (const auto move = parseSan(*m_position, san))
        return move;
    if (const auto move = parseUci(*m_position, chess::withoutMarks(san)))
        return move;
    m_audience->complain(
        {game.lineOf(san),
         fmt::format("{} {} is not a legal move", chess::moveLabel(m_position->setup().fullmove, m_position->turn()),
                     excerpt(san, 20))});
    m_position.reset();
    return std::nullopt;
}

BestMove Teller::playOut(chess::Position& position, chess::Move move, Remarks remarks) {
    constexpr std::size_t longestHistory = 8000;
    const chess::Position before = position;
    m_clocks[before.turn()].punch(remarks);
    BestMove best = playBestMove(position, move, m_names[before.turn()]);
    auto& [info, status] = best;

    readLine(remarks.pv, before, status);
    info.pvSan = status.pvSan;
    info.pvUci = status.pvUci;
    info.eval = status.eval = remarks.eval;
    status.depth = remarks.depth;
    status.selectiveDepth = remarks.selectiveDepth;
    status.tbhits = remarks.tbhits;
    info.nodes = status.nodes = remarks.nodes;
    info.nps = status.nps = static_cast<float>(remarks.nps);
    info.timeLeft = m_clocks[before.turn()].left();
    info.moveTime = remarks.spent.value_or(0ms);
    m_spent += info.moveTime;
    info.repetitions = countRepetitions(info.fen, info.halfmoveClock);

    if (m_history.size() < longestHistory) {
        m_history += m_history.empty() ? "" : " ";
        if (before.turn() == Color::White)
            m_history += std::to_string(before.setup().fullmove) + '.';
        info.history = m_history += info.moveAndFen.san;
    }
    return best;
}

int Teller::countRepetitions(std::string_view fen, int halfmoveClock) {
    constexpr std::size_t longestMemory = 150;
    if (halfmoveClock == 0)
        m_positionHashes.clear();
    else if (m_positionHashes.size() > longestMemory)
        m_positionHashes.erase(m_positionHashes.begin());
    m_positionHashes.push_back(TextHash()(chess::FenFields(fen).position));
    return static_cast<int>(std::ranges::count(m_positionHashes, m_positionHashes.back()));
}

void Teller::tell(Body body) const {
    m_audience->sink({{.gameId = std::to_string(m_board)}, std::move(body)});
}

} // namespace shoal::pgn
