#include "core/chess/fen.h"
#include "core/chess/material.h"
#include "core/chess/notation.h"
#include "core/chess/variant_san.h"
#include "core/setup/epd.h"
#include "tests/fuzz/target.h"

namespace shoal::fuzz {
namespace {

using namespace chess;

void checkPosition(const Position& position) {
    const bool chess960 = position.setup().chess960;
    for (const auto style : {CastlingStyle::XFen, CastlingStyle::Shredder}) {
        const auto again = parseFen(toFen(position, style), {.chess960 = chess960});
        require(again && toFen(*again, style) == toFen(position, style));
    }
    require(Diagram::parse(toFen(position)).has_value());
    require(!isInsufficientMaterial(position.setup()) || !position.isCheckmate());
}

void checkMove(Position position, Move move) {
    require(position.isLegal(move));
    require(parseSan(position, toSan(position, move)) == move);
    require(parseUci(position, toUci(position, move)) == move);
    const Color mover = position.turn();
    position.play(move);
    require(!position.isInCheck(mover));
    require(parseFen(toFen(position), {.chess960 = position.setup().chess960}).has_value());
}

void feedFen(std::string_view text) {
    for (const FenOptions options : {FenOptions(), FenOptions{.chess960 = true, .dropFalseCastling = true}}) {
        const auto position = parseFen(text, options);
        if (!position)
            continue;
        checkPosition(*position);
        for (const Move move : position->legalMoves())
            checkMove(*position, move);
    }
    if (const auto diagram = Diagram::parse(text))
        require(std::ssize(diagram->figures()) <= diagram->files() * diagram->ranks());
    require(plyOf(text) >= 0);
}

void feedVariantMoves(std::string_view fenText, std::string_view legalMoves, std::string_view moves) {
    static const Lettering lettering{.synonyms = {{'N', 'H'}}, .flipped = {{'P', 'G'}}};
    std::vector<std::string> legal = splitWords(legalMoves);
    legal.resize(std::min<std::size_t>(legal.size(), 16));
    const VariantSan notation(fenText, legal, lettering);
    for (const std::string& move : legal)
        notation.read(notation.write(move));
    for (const std::string& word : splitWords(moves)) {
        if (const auto move = notation.read(word))
            require(std::ranges::count(legal, *move) > 0);
    }
}

/// Three lines: a FEN, moves to read, and the legal moves as a variant's referee would list them.
void feedSan(std::string_view text) {
    const std::string_view fenText = takeUntil(text, '\n');
    const std::string_view moves = takeUntil(text, '\n');
    Position position = parseFen(fenText).value_or(startPosition());
    for (const std::string& word : splitWords(moves)) {
        const auto move = parseSan(position, word) ? parseSan(position, word) : parseUci(position, word);
        if (!move)
            continue;
        checkMove(position, *move);
        position.play(*move);
    }
    if (Diagram::parse(fenText))
        feedVariantMoves(fenText, text, moves);
}

void feedEpd(std::string_view text) {
    const setup::EpdLine line = setup::parseEpd(text, true);
    if (const auto position = parseFen(line.fen))
        checkPosition(*position);
    feedFen(setup::parseEpd(text, false).fen);
}

std::vector<std::string> fenSeeds() {
    return {std::string(startFen),
            "r3k2r/1P4p1/8/3pP3/8/2n5/6p1/R3K2R w KQkq d6 0 20",
            "1r2k1r1/8/8/8/8/8/8/qRK3R1 w GBgb - 99 70",
            "4k3/8/8/8/8/8/4Q~3/4K3[PNq] b - - 3+3 0 9",
            "4k4/9/9/4+p4/9/9/9/9/4K4[] w 0 1",
            "5k4/10/10/10/4*5/10/10/10/4|P5/5K4 w - - 0 1"};
}

std::vector<std::string> sanSeeds() {
    return {"\ne4 d5 exd5 c5 dxc6 Nf6 cxb7 e6 bxa8=Q Be7 Ng1-f3 0-0 f1e2 Nbd7 O-O!?",
            "1r2k1r1/8/8/8/8/8/8/1RK3R1 w GBgb - 0 1\nO-O-O e8g8 Rgf1 Rxf1",
            "4k3/8/8/3pP3/8/8/8/RN2K2R[HPe] w KQB d6 0 1\nNc3/H P@e4 exd6 O-O/Hh1\nb1c3h P@e4 e5d6 h1e1h e1g1",
            "4k4/9/4P4/9/9/9/9/9/4K4[P] w 0 1\nPe8=G G@a1 Ke2,d4\ne7e8+ +P@a1 e1e2,e2d4"};
}

std::vector<std::string> epdSeeds() {
    return {"4k3/8/8/8/8/8/4P3/4K3 b - - hmvc 7; fmvn 31; id \"a; b\";", "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1;",
            "4k3/8/8/8/8/8/4P3/4K3[] w - - 3+3 0 1; bm e4 e3; c0 \"\";"};
}

} // namespace

const Target fen{"fen", feedFen, fenSeeds};
const Target san{"san", feedSan, sanSeeds};
const Target epd{"epd", feedEpd, epdSeeds};

} // namespace shoal::fuzz
