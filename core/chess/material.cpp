#include "core/chess/material.h"

namespace shoal::chess {
namespace {

bool areOfOneColor(Bitboard squares) {
    constexpr Bitboard dark{0xaa55aa55aa55aa55};
    return !(squares & dark) || !(squares - dark);
}

} // namespace

bool isInsufficientMaterial(const Setup& setup) {
    const Bitboard men = setup.occupied() - setup.all(Role::King);
    const Bitboard bishops = setup.all(Role::Bishop);
    if (men - bishops - setup.all(Role::Knight))
        return false;
    return men.count() <= 1 || (men.count() == 2 && men == bishops && areOfOneColor(bishops));
}

bool hasMatingMaterial(const Setup& setup, Color side) {
    const Bitboard own = setup.colors[side] - setup.all(Role::King);
    const Bitboard theirs = setup.colors[opposite(side)] - setup.all(Role::King);
    const Bitboard knights = setup.all(Role::Knight);
    const Bitboard bishops = setup.all(Role::Bishop);
    if (!own)
        return false;
    // A lone knight, or bishops of one colour, need the king hemmed in by a man that cannot undo the check.
    if (own.count() == 1 && (own & knights))
        return static_cast<bool>(theirs - setup.all(Role::Queen));
    if (!(own - bishops))
        return !areOfOneColor(bishops) || (knights | setup.all(Role::Pawn));
    return true;
}

} // namespace shoal::chess
