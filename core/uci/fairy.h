#pragma once

#include "core/uci/fault.h"
#include "core/uci/option.h"

#include <span>

/// Reading Fairy-Stockfish's own dialect. The engine fails silently in many ways, and these functions find them out.
namespace shoal::uci::fairy {

/// The choices of `UCI_Variant`; none for an engine that plays chess alone.
std::span<const std::string> variantsOf(const Identity& identity);
bool knowsVariant(const Identity& identity, std::string_view variant);

/// The FEN of each `d` among the lines.
std::vector<std::string> fensIn(std::span<const std::string> lines);

enum class Complaint : std::uint8_t { Harmless, Doubtful, RuleDropped };

/// What a line printed by `check FILE` means for the rules in that file.
Complaint judgeComplaint(std::string_view line);

/// True if the engine left because the file named by `EvalFile` did not load.
bool blamesNetwork(const Fault& fault);

} // namespace shoal::uci::fairy
