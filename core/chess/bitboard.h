#pragma once

#include "core/chess/types.h"

#include <algorithm>
#include <bit>
#include <initializer_list>

namespace shoal::chess {

/// A set of squares, one bit each. A range-for visits them from a1 upwards.
struct Bitboard {
    std::uint64_t bits = 0;

    static constexpr Bitboard of(Square square) { return {std::uint64_t{1} << square.index}; }
    static constexpr Bitboard ofRank(int rank) { return {std::uint64_t{0xff} << (8 * rank)}; }
    static constexpr Bitboard ofFile(int file) { return {std::uint64_t{0x0101010101010101} << file}; }
    static constexpr Bitboard all() { return {~std::uint64_t{0}}; }

    /// The squares from one to another of the same rank, both included.
    static constexpr Bitboard span(Square a, Square b) {
        return {(of(std::max(a, b)).bits << 1) - of(std::min(a, b)).bits};
    }

    constexpr explicit operator bool() const { return bits != 0; }
    constexpr bool has(Square square) const { return static_cast<bool>(*this & of(square)); }
    constexpr int count() const { return std::popcount(bits); }
    constexpr Square first() const { return {static_cast<std::uint8_t>(std::countr_zero(bits))}; }
    constexpr Square last() const { return {static_cast<std::uint8_t>(63 - std::countl_zero(bits))}; }

    constexpr Bitboard operator&(Bitboard other) const { return {bits & other.bits}; }
    constexpr Bitboard operator|(Bitboard other) const { return {bits | other.bits}; }
    constexpr Bitboard operator-(Bitboard other) const { return {bits & ~other.bits}; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
    bool operator==(const Bitboard&) const = default;

    constexpr Bitboard begin() const { return *this; }
    static constexpr Bitboard end() { return {}; }
    constexpr Square operator*() const { return first(); }
    constexpr void operator++() { bits &= bits - 1; }
};

namespace detail {

struct Step {
    int files;
    int ranks;
};

using SquareTable = std::array<Bitboard, 64>;

/// For each square, what up to `reach` repeats of each step get to on an empty board.
constexpr SquareTable reachable(std::initializer_list<Step> steps, int reach) {
    SquareTable table{};
    for (const Square from : Bitboard::all()) {
        for (const Step step : steps) {
            for (int n = 1; n <= reach; ++n) {
                const int file = from.file() + n * step.files;
                const int rank = from.rank() + n * step.ranks;
                if (file >= 0 && file < 8 && rank >= 0 && rank < 8)
                    table[from.index] |= Bitboard::of(Square::at(file, rank));
            }
        }
    }
    return table;
}

/// A line through each square, as its half towards h8 and its half towards a1.
struct Line {
    constexpr explicit Line(Step step) : up(reachable({step}, 7)), down(reachable({{-step.files, -step.ranks}}, 7)) {}

    constexpr Bitboard attacks(Square from, Bitboard occupied) const {
        // Nothing lies beyond h8 or a1, so each can stand in for a missing blocker.
        const Square above = ((up[from.index] & occupied) | Bitboard::of({63})).first();
        const Square below = ((down[from.index] & occupied) | Bitboard::of({0})).last();
        return (up[from.index] - up[above.index]) | (down[from.index] - down[below.index]);
    }

    SquareTable up;
    SquareTable down;
};

inline constexpr Line rank({1, 0});
inline constexpr Line file({0, 1});
inline constexpr Line diagonal({1, 1});
inline constexpr Line antidiagonal({-1, 1});
inline constexpr auto knight = reachable({{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}, 1);
inline constexpr auto king = reachable({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}, 1);
inline constexpr ByColor<SquareTable> pawn{reachable({{-1, 1}, {1, 1}}, 1), reachable({{-1, -1}, {1, -1}}, 1)};

} // namespace detail

/// The squares that a piece attacks, up to and including the first blocker of each ray.
constexpr Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
    using namespace detail;
    const auto straight = [&] { return rank.attacks(from, occupied) | file.attacks(from, occupied); };
    const auto slanted = [&] { return diagonal.attacks(from, occupied) | antidiagonal.attacks(from, occupied); };
    switch (piece.role) {
    case Role::Pawn: return pawn[piece.color][from.index];
    case Role::Knight: return knight[from.index];
    case Role::Bishop: return slanted();
    case Role::Rook: return straight();
    case Role::Queen: return straight() | slanted();
    case Role::King: return king[from.index];
    }
    return {};
}

} // namespace shoal::chess
