#pragma once

#include <utility>
#include <variant>

namespace shoal {

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Calls the handler that fits the variant's alternative. A missing one does not compile.
template <typename Variant, typename... Handlers>
auto match(const Variant& variant, Handlers... handlers) {
    return std::visit(Overloaded<Handlers...>{std::move(handlers)...}, variant);
}

} // namespace shoal
