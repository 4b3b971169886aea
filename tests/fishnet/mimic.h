#pragma once

#include <fmt/core.h>

#include <string>

/// What a test must know of the program `mimic`, an engine whose every answer can be checked.
namespace shoal::testing {

/// All that an answer may depend on.
struct Question {
    std::string variant = "chess";
    /// The text that defines the variant, unless it is built in.
    std::string rules;
    bool chess960 = false;
    int skill = 20;
    std::string fen;
    /// With a space before each.
    std::string moves;

    int score() const {
        const std::string all = fmt::format("{}|{}|{}|{}|{}|{}", variant, rules, chess960, skill, fen, moves);
        return static_cast<int>(std::hash<std::string>()(all) % 1'000'000'000);
    }

    static std::string moveFor(int score) { return fmt::format("m{}", score); }
};

} // namespace shoal::testing
