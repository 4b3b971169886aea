#pragma once

#include "core/analysis/pool.h"
#include "core/fishnet/rules_cache.h"
#include "core/fishnet/settings.h"

/// Trials before the first job, so that a broken set-up is one message instead of a stream of spoilt games.
namespace shoal::fishnet {

/// The variants that pychess needs built in, and that the engine lacks.
std::vector<std::string> missingForPychess(const uci::Identity& identity);

/// Nothing for another server.
std::optional<RulesCache> pychessCacheOf(const Settings& settings);

/// Starts the pool's engines and has one search. With `pychessCache` it must also meet pychess's demands.
QCoro::Task<Result<>> tryEngine(analysis::Pool* pool, std::optional<RulesCache> pychessCache);

QCoro::Task<Result<>> tryAliceEngine(analysis::Pool* pool);

} // namespace shoal::fishnet
