#pragma once

#include "core/events/values.h"

/// The parts of EngineBattle's `tournament` object that a viewer needs. Its schema shifts, so every part is optional.
namespace shoal::events {

struct DrawRule {
    bool enabled = true;
    int firstMove = 0;
    int moves = 0;
    double maxPawns = 0;

    bool operator==(const DrawRule&) const = default;
};

struct WinRule {
    bool enabled = true;
    int firstMove = 0;
    int moves = 0;
    double minPawns = 0;

    bool operator==(const WinRule&) const = default;
};

struct TablebaseRule {
    bool enabled = false;
    int men = 0;

    bool operator==(const TablebaseRule&) const = default;
};

struct Adjudication {
    DrawRule draw{.enabled = false};
    WinRule win{.enabled = false};
    TablebaseRule tablebase;

    bool operator==(const Adjudication&) const = default;
};

struct TimeConfig {
    int id = 0;
    Duration base{};
    Duration increment{};
    bool limitsNodes = false;
    std::int64_t nodes = 0;
    Duration moveTime{};
    int movesToGo = 0;

    bool operator==(const TimeConfig&) const = default;
};

struct TimeControl {
    /// EngineBattle needs at least one.
    std::vector<TimeConfig> configs;

    bool operator==(const TimeControl&) const = default;
};

struct Participant {
    std::string name;
    bool isChallenger = false;

    bool operator==(const Participant&) const = default;
};

struct EngineSetup {
    std::vector<Participant> engines;
    /// EngineBattle counts its players by these names of files.
    std::vector<std::string> definitions;

    void add(const Participant& engine) {
        engines.push_back(engine);
        definitions.push_back(engine.name);
    }

    bool operator==(const EngineSetup&) const = default;
};

struct GauntletOptions {
    int challengers = 0;

    bool operator==(const GauntletOptions&) const = default;
};

struct OpeningConfig {
    /// The name of its file.
    std::optional<std::string> book;
    bool isPlayedTwice = false;
    int plies = 0;
    bool isShuffled = false;

    bool operator==(const OpeningConfig&) const = default;
};

struct TestOptions {
    int gamesInParallel = 1;

    bool operator==(const TestOptions&) const = default;
};

struct TournamentConfig {
    std::string name;
    std::string description;
    /// "RR", "Gauntlet", "Swiss" or "Cup".
    std::string mode;
    int rounds = 0;
    std::string cpu;
    std::string gpu;
    std::string ram;
    std::string os;
    /// How old files say "Gauntlet".
    bool gauntletFlag = false;
    int challengers = 0;
    std::optional<GauntletOptions> gauntlet;
    Adjudication adjudication;
    TimeControl timeControl;
    EngineSetup engineSetup;
    OpeningConfig opening;
    TestOptions testOptions;

    bool isGauntlet() const { return gauntletFlag || equalIgnoringCase(mode, "Gauntlet"); }
    bool isSwiss() const { return equalIgnoringCase(mode, "Swiss"); }
    bool isKnockout() const { return equalIgnoringCase(mode, "Cup"); }
    bool operator==(const TournamentConfig&) const = default;
};

} // namespace shoal::events
