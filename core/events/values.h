#pragma once

#include "core/base/time.h"
#include "core/chess/score.h"
#include "core/chess/types.h"

#include <string>
#include <vector>

/// The values that several events share.
namespace shoal::events {

using Timestamp = std::chrono::sys_time<Duration>;

inline Timestamp timestampNow() {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
}

struct NoEval {
    bool operator==(const NoEval&) const = default;
};

struct Pawns {
    double value = 0;

    bool operator==(const Pawns&) const = default;
};

using chess::MateIn;
using Eval = std::variant<NoEval, Pawns, MateIn>;

inline Eval toEval(const chess::Score& score) {
    if (const auto* centipawns = std::get_if<chess::Centipawns>(&score))
        return Pawns{centipawns->value / 100.0};
    return std::get<MateIn>(score);
}

/// The same eval from the other side's view.
inline Eval negated(const Eval& eval) {
    if (const auto* pawns = std::get_if<Pawns>(&eval))
        return Pawns{-pawns->value};
    if (const auto* mate = std::get_if<MateIn>(&eval))
        return MateIn{-mate->moves};
    return eval;
}

/// Per mille, for the engine that searched.
struct Wdl {
    float win = 0;
    float draw = 0;
    float loss = 0;

    bool operator==(const Wdl&) const = default;
};

using EngineOptions = std::vector<std::pair<std::string, std::string>>;

struct Player {
    /// The only identity that an engine has.
    std::string name;
    std::optional<std::string> version;
    std::optional<std::string> developer;
    std::optional<std::string> alias;
    std::optional<std::string> logoPath;
    std::optional<int> rating;
    EngineOptions options;

    bool operator==(const Player&) const = default;
};

} // namespace shoal::events
