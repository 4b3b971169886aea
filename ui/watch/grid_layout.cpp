#include "ui/watch/grid_layout.h"

namespace shoal::ui {
namespace {

/// One amount of detail.
struct TileStyle {
    int leastBoard;
    int gap;
    int padding;
    int line;
    /// Names take two lines, and the caption a third.
    int lines;
    /// 0 leaves the clocks out.
    int clockWidth;
    Type name;
    Type clock;
    Type caption;
};

constexpr std::array<TileStyle, 6> tileStyles{{
    {400, space::gap, space::padding, 28, 3, 78, Type::Lead, Type::Lead, Type::Body},
    {224, space::gap, 10, 22, 3, 56, Type::Body, Type::Strong, Type::Small},
    {128, space::gap, 8, 19, 3, 48, Type::Small, Type::SmallStrong, Type::Small},
    {96, space::small, 5, 15, 2, 38, Type::Tiny, Type::Tiny, Type::Tiny},
    {64, space::tight, 3, 13, 2, 0, Type::Tiny, Type::Tiny, Type::Tiny},
    {0, 2, 1, 0, 0, 0, Type::Tiny, Type::Tiny, Type::Tiny},
}};

constexpr int smallestBoard = 24;

/// Eight squares of whole pixels.
int wholeSquares(int side) {
    return std::max(side / 8 * 8, 0);
}

int barWidth(const TileStyle& style) {
    return std::max(style.padding * 3 / 4 + 1, 2);
}

int barRoom(const TileStyle& style) {
    return barWidth(style) + (barWidth(style) + 1) / 2;
}

TileLayout withBoard(const TileStyle& style, QSize size, QPoint corner, int side) {
    return {.size = size,
            .radius = std::min(style.padding + 1, space::radius),
            .board = {corner, QSize(side, side)},
            .evalBar = {corner.x() + side + barRoom(style) - barWidth(style), corner.y(), barWidth(style), side},
            .nameType = style.name,
            .clockType = style.clock,
            .captionType = style.caption,
            .bannerType = style.clock};
}

/// The players above and below the board.
TileLayout stacked(const TileStyle& style, QSize size) {
    // A line of text brings some padding of its own.
    const int aroundBoard = style.lines * style.line + (style.lines > 0 ? style.padding : 2 * style.padding);
    const int side =
        wholeSquares(std::min(size.width() - 2 * style.padding - barRoom(style), size.height() - aroundBoard));
    const int width = side + barRoom(style);
    const int left = (size.width() - width) / 2;
    const int top = (size.height() - side - style.lines * style.line) / 2;
    TileLayout tile = withBoard(style, size, {left, top + style.line}, side);

    const auto split = [&](int y, QRect& start, QRect& end) {
        start = {left, y, width - style.clockWidth, style.line};
        end = {left + start.width(), y, style.clockWidth, style.line};
    };
    split(top, tile.names.black, tile.clocks.black);
    split(top + style.line + side, tile.names.white, tile.clocks.white);
    if (style.lines > 2)
        split(top + 2 * style.line + side, tile.caption, tile.eval);
    return tile;
}

/// The players beside the board, which suits a wide tile.
TileLayout sideBySide(const TileStyle& style, QSize size) {
    const int leastText = style.clockWidth * 5 / 2;
    const int chrome = 3 * style.padding + barRoom(style);
    const int side = wholeSquares(std::min(size.width() - chrome - leastText, size.height() - 2 * style.padding));
    const int text = std::min(size.width() - chrome - side, 3 * leastText);
    const QPoint corner((size.width() - side - chrome - text) / 2 + style.padding, (size.height() - side) / 2);
    TileLayout tile = withBoard(style, size, corner, side);

    const auto lineAt = [&](int y) {
        return QRect(tile.evalBar.right() + 1 + style.padding, corner.y() + y, text, style.line);
    };
    tile.names = {lineAt(side - style.line), lineAt(0)};
    tile.clocks = {lineAt(side - 2 * style.line), lineAt(style.line)};
    tile.eval = lineAt(side / 2 - style.line);
    tile.caption = lineAt(side / 2);
    tile.clockType = style.clock == Type::Lead ? Type::Title : Type::Lead;
    return tile;
}

GridLayout bestInStyle(const TileStyle& style, int tiles, QSize room) {
    // Of equally large boards, it takes those that leave the fewest places empty, and then the squarest tiles.
    std::tuple<int, int, int> bestMerit;
    GridLayout best;
    for (int columns = 1; columns <= tiles; ++columns) {
        const int rows = (tiles + columns - 1) / columns;
        const QSize size((room.width() + style.gap) / columns - style.gap,
                         (room.height() + style.gap) / rows - style.gap);
        TileLayout tile = stacked(style, size);
        if (const TileLayout wide = sideBySide(style, size); style.lines > 2 && wide.board.width() > tile.board.width())
            tile = wide;
        const std::tuple merit(tile.board.width(), -columns * rows, -std::abs(size.width() - size.height()));
        if (merit > bestMerit) {
            bestMerit = merit;
            best = {columns, style.gap, tile};
        }
    }
    return best;
}

} // namespace

GridLayout GridLayout::fitting(int tiles, QSize room) {
    for (const TileStyle& style : tileStyles) {
        const GridLayout layout = bestInStyle(style, std::clamp(tiles, 1, mostInSight), room);
        if (layout.tile.board.width() >= std::max(style.leastBoard, smallestBoard))
            return layout;
    }
    const TileStyle& bare = tileStyles.back();
    const QSize size(smallestBoard + 2 * bare.padding + barRoom(bare), smallestBoard + 2 * bare.padding);
    return {std::max((room.width() + bare.gap) / (size.width() + bare.gap), 1), bare.gap, stacked(bare, size)};
}

} // namespace shoal::ui
