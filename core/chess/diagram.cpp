#include "core/chess/diagram.h"

#include <algorithm>

namespace shoal::chess {
namespace {

Figure figureOf(char letter) {
    return {.letter = toUpper(letter), .color = isLower(letter) ? Color::Black : Color::White};
}

/// Takes a number of one or two digits.
std::optional<int> takeCount(std::string_view& text) {
    const std::size_t digits = text.size() > 1 && isDigit(text[1]) ? 2 : 1;
    if (text.empty() || !isDigit(text[0]))
        return std::nullopt;
    const auto count = parseNumber<int>(text.substr(0, digits));
    text.remove_prefix(digits);
    return count;
}

std::optional<Figure> takeFigure(std::string_view& text) {
    const bool mirrored = skipPrefix(text, "|");
    const bool flipped = skipPrefix(text, "+");
    if (text.empty() || !(isLetter(text[0]) || text[0] == '*'))
        return std::nullopt;
    Figure figure = figureOf(text[0]);
    text.remove_prefix(1);
    figure.mirrored = mirrored;
    if (skipPrefix(text, "~"))
        figure.promotion = Figure::Promotion::Replaced;
    if (flipped)
        figure.promotion = Figure::Promotion::Flipped;
    return figure;
}

std::optional<Place> takePlace(std::string_view& text) {
    if (text.empty() || !isLower(text[0]))
        return std::nullopt;
    const int file = text[0] - 'a';
    text.remove_prefix(1);
    const auto rank = takeCount(text);
    return rank ? std::optional(Place{file, *rank - 1}) : std::nullopt;
}

/// Splits off the pockets: `[Nn]`, or lichess's ninth rank under an 8 by 8 board.
std::optional<std::string_view> takePockets(std::string_view& board) {
    const bool bracketed = board.ends_with(']') && contains(board, '[');
    const std::size_t start = board.rfind(bracketed ? '[' : '/');
    const std::string_view pockets = board.substr(start + 1, board.size() - start - (bracketed ? 2 : 1));
    const auto isNinthRank = [&] {
        std::string_view top = board.substr(0, board.find('/'));
        int files = 0;
        while (const auto count = takeFigure(top) ? 1 : takeCount(top))
            files += *count;
        return files == 8 && std::ranges::count(board, '/') == 8 && std::ranges::all_of(pockets, isLetter) &&
               pockets.size() != 8;
    };
    if (!bracketed && !isNinthRank())
        return std::nullopt;
    board = board.substr(0, start);
    return pockets;
}

} // namespace

Result<Diagram> Diagram::parse(std::string_view fen) {
    Diagram diagram;
    std::string_view board = takeWord(fen);
    if (board.empty())
        return fail("the FEN is empty");
    if (const auto pockets = takePockets(board)) {
        if (const auto read = diagram.readPockets(*pockets); !read)
            return failureOf(read);
    }

    const auto ranks = std::ranges::count(board, '/') + 1;
    if (ranks > maxRanks)
        return fail("the board has {} ranks, and the limit is {}", ranks, maxRanks);
    diagram.m_ranks = static_cast<int>(ranks);
    for (int rank = diagram.m_ranks - 1; rank >= 0; --rank) {
        const auto files = diagram.readRank(takeUntil(board, '/'), rank);
        if (!files)
            return failureOf(files);
        if (diagram.m_files != 0 && *files != diagram.m_files)
            return fail("rank {} has {} squares, and the rank above has {}", rank + 1, *files, diagram.m_files);
        diagram.m_files = *files;
    }

    const std::string_view turn = takeWord(fen);
    if (turn != "w" && turn != "b")
        return fail("the side to move is \"{}\" instead of w or b", excerpt(turn));
    diagram.m_turn = turn == "w" ? Color::White : Color::Black;
    return diagram;
}

Result<int> Diagram::readRank(std::string_view text, int rank) {
    int file = 0;
    while (!text.empty()) {
        const auto gap = takeCount(text);
        const auto figure = gap ? std::nullopt : takeFigure(text);
        if (gap.value_or(0) == 0 && !figure)
            return fail("rank {} holds something that is neither a piece nor a number of squares", rank + 1);
        if (file + gap.value_or(1) > maxFiles)
            return fail("rank {} has more than the limit of {} squares", rank + 1, maxFiles);
        m_places[rank * maxFiles + file] = figure;
        file += gap.value_or(1);
    }
    if (file == 0)
        return fail("rank {} is empty", rank + 1);
    return file;
}

Result<> Diagram::readPockets(std::string_view text) {
    if (text == "-")
        text = {};
    if (!std::ranges::all_of(text, isLetter))
        return fail("the pockets \"{}\" hold more than letters", excerpt(text));
    std::ranges::transform(text, std::back_inserter(m_pockets.emplace()), figureOf);
    return {};
}

bool Diagram::contains(Place place) const {
    return place.file >= 0 && place.file < m_files && place.rank >= 0 && place.rank < m_ranks;
}

std::vector<Figure> Diagram::figures() const {
    std::vector<Figure> all;
    for (const std::optional<Figure>& figure : m_places) {
        if (figure)
            all.push_back(*figure);
    }
    return all;
}

bool Diagram::showsSameBoardAs(const Diagram& other) const {
    const auto sameLetter = [](const std::optional<Figure>& a, const std::optional<Figure>& b) {
        return a && b ? a->letter == b->letter && a->color == b->color : !a && !b;
    };
    return m_files == other.m_files && m_ranks == other.m_ranks && m_turn == other.m_turn &&
           std::ranges::equal(m_places, other.m_places, sameLetter);
}

MovePlaces placesOf(std::string_view move) {
    MovePlaces places;
    if (contains(move, '@'))
        takeUntil(move, '@');
    else
        places.from = takePlace(move);
    places.to = takePlace(move);
    if (move.size() == 1 && isLetter(move.front()))
        places.newPiece = toUpper(move.front());
    return places.to ? places : MovePlaces{};
}

} // namespace shoal::chess
