#pragma once

#include "core/base/secret.h"
#include "core/fishnet/job.h"

#include <span>

/// The bodies that a worker posts. Where pychess and the protocol document differ, they hold both forms.
namespace shoal::fishnet {

/// The fairyfishnet release whose protocol this is. pychess refuses workers that name too old a one.
inline constexpr std::string_view protocolVersion = "1.16.70";

/// What every request says of the worker.
struct Profile {
    Secret key;
    std::string engineName;
    int hashMegabytes = 0;
    std::vector<std::string> networks;
    bool playsAlice = false;
};

enum class AbortReason : std::uint8_t {
    EngineCrash,
    EngineTimeout,
    EngineError,
    RulesUnavailable,
    InvalidJob,
    ResultRefused,
    Shutdown
};

struct Abort {
    AbortReason reason = AbortReason::Shutdown;
    std::string message;
};

struct Pending {};
struct Skipped {};
/// The analysis of one position.
using Row = std::variant<Pending, Skipped, uci::Verdict>;

std::string acquireMessage(const Profile& profile);
/// `fen` is the position before the move.
std::string moveMessage(const Profile& profile, std::string_view move, std::string_view fen);
std::string analysisMessage(const Profile& profile, std::span<const Row> rows);
std::string abortMessage(const Profile& profile, const Abort& abort);

} // namespace shoal::fishnet
