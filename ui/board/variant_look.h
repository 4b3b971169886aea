#pragma once

#include "core/chess/diagram.h"

namespace shoal::ui {

/// How a variant's board and men are drawn.
struct VariantLook {
    enum class Surface : std::uint8_t {
        Chequered,
        /// Squares of one colour, as in shogi.
        Ruled,
        /// The men stand on intersections, and each side has a palace.
        Palaces,
        PalacesAndRiver,
    };
    enum class Set : std::uint8_t {
        Western,
        Shogi,
        Xiangqi,
        /// Western pictures on octagons of three sizes.
        Janggi,
        /// Plain discs, for games with one kind of man.
        Stones,
    };

    /// The variants that look like this.
    std::string_view names;
    /// Pairs of a letter and a picture of the set, where they differ from the set's usual ones. `-` is no picture.
    std::string_view pictures;
    Set set = Set::Western;
    Surface surface = Surface::Chequered;

    bool usesIntersections() const { return surface >= Surface::Palaces; }
    /// The name of the picture for a figure; empty if it has none.
    std::string_view pictureOf(const chess::Figure& figure) const;
};

/// That of chess for an unknown variant.
const VariantLook& lookOf(std::string_view variant);

} // namespace shoal::ui
