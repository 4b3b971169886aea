#include "ui/board/variant_look.h"

namespace shoal::ui {
namespace {

using Set = VariantLook::Set;
using Surface = VariantLook::Surface;

constexpr std::array<VariantLook, 25> looks{{
    {"chess"},
    {"capablanca capahouse caparandom gothic gothhouse embassy embassyhouse grand grandhouse chancellor almost",
     "A Archbishop C Chancellor"},
    {"janus modern", "J Archbishop M Archbishop"},
    {"seirawan shouse", "H Hawk E Elephant"},
    {"shako synochess", "E Elephant C Canon A Advisor"},
    {"makruk makpong cambodian karouk makrukhouse sittuyin", "M Advisor F Advisor S Elephant", Set::Western,
     Surface::Ruled},
    {"shatranj chaturanga", "Q Advisor B Elephant", Set::Western, Surface::Ruled},
    {"courier", "E Elephant F Advisor M Commoner"},
    {"orda ordamirror khans", "L Lance F Hawk"},
    {"empire", "T Tower E Hawk C Archbishop"},
    {"spartan", "G CrownedRook W Archbishop"},
    {"shinobi shinobiplus", "D CrownedRook L Lance J Archbishop C Commoner"},
    {"shogun", "F Advisor +F Queen +P Commoner +N Unicorn +B Archbishop +R Chancellor"},
    {"dragon", "D Archbishop"},
    {"knightmate", "M Commoner K Unicorn"},
    {"nightrider", "N Nightrider"},
    {"duck", "* Duck"},
    {"ataxx flipello flipersi", "", Set::Stones, Surface::Ruled},
    {"dobutsu", "L Lion E Elephant", Set::Western, Surface::Ruled},
    {"torishogi", "K - P - R - L -", Set::Western, Surface::Ruled},
    {"shogi minishogi gorogoro gorogoroplus judkins euroshogi cannonshogi okisakishogi", "", Set::Shogi,
     Surface::Ruled},
    {"kyotoshogi", "+P Rook +S Bishop +N Gold +L GoldPawn", Set::Shogi, Surface::Ruled},
    {"xiangqi manchu supply xiangqihouse", "", Set::Xiangqi, Surface::PalacesAndRiver},
    {"minixiangqi", "", Set::Xiangqi, Surface::Palaces},
    {"janggi janggitraditional janggimodern janggicasual", "", Set::Janggi, Surface::Palaces},
}};

std::string_view usualPictures(Set set) {
    switch (set) {
    case Set::Shogi:
        return "K King R Rook B Bishop G Gold S Advisor N Knight L Lance P Pawn "
               "+R CrownedRook +B CrownedBishop +S GoldSilver +N GoldKnight +L GoldLance +P GoldPawn";
    case Set::Xiangqi: return "K Gold A Advisor B Elephant E Elephant N Knight H Knight R Rook C Canon P Pawn";
    case Set::Janggi: return "K King A Advisor B Elephant E Elephant N Knight H Knight R Rook C Canon P Pawn";
    case Set::Stones: return {};
    case Set::Western: break;
    }
    return "K King Q Queen R Rook B Bishop N Knight P Pawn";
}

} // namespace

std::string_view VariantLook::pictureOf(const chess::Figure& figure) const {
    const std::string spelling =
        std::string(figure.promotion == chess::Figure::Promotion::Flipped ? "+" : "") + figure.letter;
    for (std::string_view pairs : {pictures, usualPictures(set)}) {
        while (!pairs.empty()) {
            const std::string_view letter = takeWord(pairs);
            const std::string_view picture = takeWord(pairs);
            if (letter == spelling)
                return picture == "-" ? "" : picture;
        }
    }
    return {};
}

const VariantLook& lookOf(std::string_view variant) {
    static const TextMap<const VariantLook*> byName = [] {
        TextMap<const VariantLook*> all;
        for (const VariantLook& look : looks) {
            for (const std::string& name : splitWords(look.names))
                all[name] = &look;
        }
        return all;
    }();
    if (variant.ends_with("960"))
        variant.remove_suffix(3);
    const auto found = byName.find(variant);
    return found == byName.end() ? looks.front() : *found->second;
}

} // namespace shoal::ui
