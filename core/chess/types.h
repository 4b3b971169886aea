#pragma once

#include "core/base/text.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shoal::chess {

enum class Color : std::uint8_t { White, Black };

inline constexpr std::array bothColors{Color::White, Color::Black};

constexpr Color opposite(Color color) {
    return color == Color::White ? Color::Black : Color::White;
}

/// One value for each side.
template <typename T>
struct ByColor {
    T white{};
    T black{};

    constexpr T& operator[](Color color) { return color == Color::White ? white : black; }
    constexpr const T& operator[](Color color) const { return color == Color::White ? white : black; }
    bool operator==(const ByColor&) const = default;
};

enum class Role : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::string_view roleLetters = "PNBRQK";

constexpr char letterOf(Role role) {
    return roleLetters[static_cast<std::size_t>(role)];
}

/// The role that a capital letter stands for.
constexpr std::optional<Role> roleOf(char letter) {
    const std::size_t index = roleLetters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Role>(index));
}

struct Piece {
    Color color;
    Role role;

    bool operator==(const Piece&) const = default;
};

/// A square of the 8 by 8 board. Files and ranks count from 0, and a1 has index 0.
struct Square {
    std::uint8_t index = 0;

    static constexpr Square at(int file, int rank) { return {static_cast<std::uint8_t>(8 * rank + file)}; }
    static constexpr std::optional<Square> parse(std::string_view name) {
        if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8')
            return std::nullopt;
        return at(name[0] - 'a', name[1] - '1');
    }

    constexpr int file() const { return index % 8; }
    constexpr int rank() const { return index / 8; }
    constexpr char fileLetter() const { return static_cast<char>('a' + file()); }
    constexpr char rankDigit() const { return static_cast<char>('1' + rank()); }
    std::string name() const { return {fileLetter(), rankDigit()}; }

    auto operator<=>(const Square&) const = default;
};

constexpr int backRank(Color color) {
    return color == Color::White ? 0 : 7;
}

/// The step in ranks that this side's pawns take.
constexpr int forward(Color color) {
    return color == Color::White ? 1 : -1;
}

/// Castling is the king moving onto its own rook, in chess as in Chess960.
struct Move {
    Square from;
    Square to;
    std::optional<Role> promotion;

    bool operator==(const Move&) const = default;
};

constexpr bool isKingside(Move castling) {
    return castling.to > castling.from;
}

constexpr Square kingAfter(Move castling) {
    return Square::at(isKingside(castling) ? 6 : 2, castling.from.rank());
}

constexpr Square rookAfter(Move castling) {
    return Square::at(isKingside(castling) ? 5 : 3, castling.from.rank());
}

} // namespace shoal::chess
