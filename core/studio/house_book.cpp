#include "core/studio/house_book.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/chess/fen.h"
#include "core/chess/notation.h"

#include <QDir>

namespace shoal::studio {
namespace {

constexpr auto mainLines = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Ruy Lopez", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7"},
    {"Italian Game", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6"},
    {"Evans Gambit", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 Bxb4 5. c3 Ba5"},
    {"Scotch Game", "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6 5. Nxc6 bxc6"},
    {"King's Gambit", "1. e4 e5 2. f4 exf4 3. Nf3 d5 4. exd5 Nf6"},
    {"Vienna Game", "1. e4 e5 2. Nc3 Nf6 3. f4 d5 4. fxe5 Nxe4"},
    {"Sicilian Najdorf", "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6"},
    {"Sicilian Dragon", "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 g6"},
    {"Sicilian Taimanov", "1. e4 c5 2. Nf3 e6 3. d4 cxd4 4. Nxd4 Nc6 5. Nc3 Qc7"},
    {"French Winawer", "1. e4 e6 2. d4 d5 3. Nc3 Bb4 4. e5 c5 5. a3 Bxc3+ 6. bxc3 Ne7"},
    {"Caro-Kann Advance", "1. e4 c6 2. d4 d5 3. e5 Bf5 4. Nf3 e6"},
    {"Scandinavian Defence", "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. d4 Nf6"},
    {"Pirc Defence", "1. e4 d6 2. d4 Nf6 3. Nc3 g6 4. f4 Bg7"},
    {"Alekhine's Defence", "1. e4 Nf6 2. e5 Nd5 3. d4 d6 4. Nf3 Bg4"},
    {"Queen's Gambit Declined", "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5 exd5 5. Bg5 c6"},
    {"Queen's Gambit Accepted", "1. d4 d5 2. c4 dxc4 3. Nf3 Nf6 4. e3 e6 5. Bxc4 c5"},
    {"Semi-Slav Defence", "1. d4 d5 2. c4 c6 3. Nf3 Nf6 4. Nc3 e6 5. Bg5 h6"},
    {"Catalan Opening", "1. d4 Nf6 2. c4 e6 3. g3 d5 4. Bg2 dxc4"},
    {"Nimzo-Indian Defence", "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 O-O"},
    {"King's Indian Defence", "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 O-O 6. Be2 e5"},
    {"Gruenfeld Defence", "1. d4 Nf6 2. c4 g6 3. Nc3 d5 4. cxd5 Nxd5 5. e4 Nxc3 6. bxc3 Bg7"},
    {"Modern Benoni", "1. d4 Nf6 2. c4 c5 3. d5 e6 4. Nc3 exd5 5. cxd5 d6"},
    {"Leningrad Dutch", "1. d4 f5 2. g3 Nf6 3. Bg2 g6 4. Nf3 Bg7"},
    {"English Opening", "1. c4 e5 2. Nc3 Nf6 3. Nf3 Nc6 4. g3 d5 5. cxd5 Nxd5"},
});

std::string openingPgn(std::string_view name, std::string_view moves) {
    return fmt::format("[Event \"Shoal's openings\"]\n[Opening \"{}\"]\n\n{} *\n\n", name, moves);
}

std::string mainLinesPgn() {
    std::string text;
    for (const auto& [name, moves] : mainLines)
        text += openingPgn(name, moves);
    return text;
}

chess::Position played(chess::Position position, chess::Move move) {
    position.play(move);
    return position;
}

/// The mover can take a man that is unguarded, or worth more than its own.
bool canWinMaterial(const chess::Position& position) {
    const auto worthAt = [&](chess::Square square) {
        return std::array{1, 3, 3, 5, 9, 0}[static_cast<std::size_t>(position.setup().roleAt(square))];
    };
    return std::ranges::any_of(position.legalMoves(), [&](chess::Move move) {
        return position.isCapture(move) &&
               (worthAt(move.to) > worthAt(move.from) ||
                std::ranges::count(played(position, move).legalMoves(), move.to, &chess::Move::to) == 0);
    });
}

/// Those that neither capture, check, retreat nor walk with the king, and that leave nothing to be taken.
std::vector<chess::Move> quietMovesIn(const chess::Position& position) {
    std::vector<chess::Move> moves = position.legalMoves();
    std::erase_if(moves, [&](chess::Move move) {
        const chess::Position next = played(position, move);
        const bool retreats = (move.to.rank() - move.from.rank()) * forward(position.turn()) < 0;
        const bool walks = move.from == position.king(position.turn()) && !position.isCastling(move);
        return position.isCapture(move) || retreats || walks || next.isInCheck(next.turn()) || canWinMaterial(next);
    });
    return moves;
}

/// Each main line, with each quiet move and each quiet reply.
std::string sidelinesPgn() {
    std::string text;
    for (const auto& [name, moves] : mainLines) {
        chess::Position start = chess::startPosition();
        for (const std::string& word : splitWords(moves)) {
            if (const auto move = parseSan(start, word))
                start.play(*move);
        }
        for (const chess::Move move : quietMovesIn(start)) {
            const chess::Position next = played(start, move);
            for (const chess::Move reply : quietMovesIn(next))
                text += openingPgn(name, fmt::format("{} {} {}", moves, toSan(start, move), toSan(next, reply)));
        }
    }
    return text;
}

/// Each is made when it is first asked for.
template <auto make>
const std::string& made() {
    static const std::string text = make();
    return text;
}

std::string chess960Epd() {
    std::string text;
    std::string rank = "BBKNNQRR";
    do {
        const bool bishopsDiffer = (rank.find('B') + rank.rfind('B')) % 2 == 1;
        if (bishopsDiffer && rank.find('R') < rank.find('K') && rank.find('K') < rank.rfind('R'))
            text += fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1\n", lowered(rank), rank);
    } while (std::ranges::next_permutation(rank).found);
    return text;
}

} // namespace

Result<std::optional<setup::BookSettings>> houseBook(const referee::Rules& rules, std::int64_t openingsNeeded,
                                                     const QString& dataFolder) {
    using enum setup::BookSettings::Kind;
    if (!rules.isChess())
        return std::nullopt;
    const auto [name, text] = rules.chess960 ? std::pair("chess960.epd", &made<chess960Epd>())
                              : openingsNeeded > std::ssize(mainLines)
                                  ? std::pair("sidelines.pgn", &made<sidelinesPgn>())
                                  : std::pair("openings.pgn", &made<mainLinesPgn>());
    const QDir folder(QDir(dataFolder).absoluteFilePath("books"));
    setup::BookSettings book{.file = folder.filePath(name), .kind = rules.chess960 ? Epd : Pgn, .isShuffled = true};
    if (readFile(book.file, std::ssize(*text)) == *text)
        return book;
    folder.mkpath(".");
    return writeAtomically(book.file, *text).map([&] { return std::optional(book); });
}

} // namespace shoal::studio
