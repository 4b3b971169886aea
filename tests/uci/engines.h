#pragma once

#include "core/uci/engine.h"
#include "tests/support/scripted_engine.h"

namespace shoal::uci {

using testing::ScriptedEngine;

inline Command commandOf(const ScriptedEngine& script) {
    return {.program = script.program()};
}

/// Throws if the engine fails, which fails the test.
template <typename T>
T await(Engine::Reply<T> reply) {
    auto result = QCoro::waitFor(std::move(reply));
    if (!result)
        throw std::runtime_error(result.error().describe());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Throws if the engine does not fail.
template <typename T>
Fault faultOf(Engine::Reply<T> reply) {
    const auto result = QCoro::waitFor(std::move(reply));
    if (result)
        throw std::runtime_error("the engine did not fail");
    return result.error();
}

} // namespace shoal::uci
