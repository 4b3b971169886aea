#pragma once

#include "core/base/result.h"
#include "core/base/secret.h"

/// Questions to the person at the terminal. Each fails if the input ends instead.
namespace shoal::cli {

bool canAsk();

/// An empty answer takes the proposal.
Result<std::string> ask(std::string_view question, std::string_view proposal);
Result<bool> askWhether(std::string_view question);
/// What is typed is not shown.
Result<Secret> askSecret(std::string_view question);

} // namespace shoal::cli
