#pragma once

#include "core/base/result.h"
#include "core/events/worker_events.h"
#include "core/uci/search.h"

#include <QByteArray>

namespace shoal::fishnet {

using events::JobKind;

/// Safe in a URL's path.
struct JobId {
    std::string text;

    auto operator<=>(const JobId&) const = default;
};

/// Names the exact text of a variant's rules.
struct RulesRef {
    /// 64 lower-case hex digits, so it is safe in a file name.
    std::string sha256;
    std::string scope;
};

/// A job whose every text is safe to put into an engine command. Whether it makes sense, only the engine can tell.
struct Job {
    static constexpr int maxMoves = 10'000;
    static constexpr std::int64_t maxNodes = 1'000'000'000;
    static constexpr int maxLevel = 8;

    JobKind kind = JobKind::Analysis;
    std::string variant = "chess";
    bool chess960 = false;
    std::optional<RulesRef> rules;
    bool allowsNetwork = true;
    std::string fen;
    std::vector<std::string> moves;
    std::string gameId;

    int level = maxLevel;
    std::optional<uci::Clocks> clocks;

    std::int64_t nodes = 3'500'000;
    /// One flag a position.
    std::vector<bool> skipped;
};

/// What a reply holds. A job with a readable id can be handed back even if the rest of it is malformed.
struct Offer {
    JobId id;
    Result<Job> job;
};

/// Fails if the body is not a job with a usable id.
Result<Offer> parseOffer(const QByteArray& body);

} // namespace shoal::fishnet
