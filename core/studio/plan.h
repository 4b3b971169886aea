#pragma once

#include "core/setup/settings.h"

namespace shoal::studio {

/// An engine that may be picked for a tournament.
struct Candidate {
    /// It has only the options that the user has set, and a limit only if that is its own.
    setup::Entrant entrant;
    bool isPicked = true;
    /// None until the engine has been asked.
    std::optional<Result<uci::Identity>> answer;

    const uci::Identity* identity() const { return answer && *answer ? &**answer : nullptr; }
    /// The one that the user has given it, else its own, else that of its file.
    std::string name() const;
    /// The value that an option has unless the user sets it: one thread and WDL on, or else the engine's default.
    static std::string standardOf(const uci::Option& option);
    std::string valueOf(const uci::Option& option) const;
    void set(const uci::Option& option, const std::string& value);
    /// Why it cannot play under those rules.
    std::optional<Error> obstacle(const referee::Rules& rules) const;
    bool plays(const referee::Rules& rules) const { return isPicked && !obstacle(rules); }
};

/// A tournament while it is being set up. Unlike its settings, it may be incomplete.
struct Plan {
    /// Seeds and challengers come first.
    std::vector<Candidate> engines;
    /// Of the engines that have none of their own.
    setup::Limit limit;
    /// Without entrants. What only another format or variant uses is kept here, and left out of the tournament.
    setup::Settings settings;
    /// Where the settings name no book.
    bool usesHouseBook = true;

    /// A round robin of quick games, with a processor left for the window.
    static Plan standard(int processors);
    /// Complete and checked, as `shoal-match` would have them.
    Result<setup::Settings> complete(const QString& dataFolder) const;
    /// Some picked engine has not answered yet.
    bool isWaiting() const;
};

/// How long the games might take, if all engines play by the clock.
std::optional<Duration> expectedTimeOf(const setup::Settings& settings, int games);

} // namespace shoal::studio
