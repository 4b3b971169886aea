#include "core/chess/fen_fields.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace shoal::chess {

FenFields::FenFields(std::string_view fen) : position(trimmed(fen)) {
    constexpr int lastMoveNumber = 1'000'000;
    std::string_view rest = position;
    board = takeUntil(rest, ' ');
    turn = takeWord(rest) == "b" ? Color::Black : Color::White;

    // Variants leave out fields and add others, but the counters are always the last two numbers.
    std::string_view clock;
    std::string_view number;
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        if (word.front() != '+' && !isDigit(word.front())) {
            rights = rights.empty() ? word : rights;
        } else if (contains(word, '+')) {
            checks = word;
        } else {
            countingLimit = parseNumber<int>(clock);
            clock = std::exchange(number, word);
        }
    }
    halfmoveClock = parseNumber<int>(clock);
    moveNumber = std::clamp(parseNumber<int>(number).value_or(1), 1, lastMoveNumber);
    if (!clock.empty())
        position = trimmed(position.substr(0, clock.data() - position.data()));
}

int plyOf(std::string_view fen) {
    const FenFields fields(fen);
    return 2 * (fields.moveNumber - 1) + (fields.turn == Color::White ? 0 : 1);
}

} // namespace shoal::chess
