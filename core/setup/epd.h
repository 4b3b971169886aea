#pragma once

#include <string>

namespace shoal::setup {

struct EpdLine {
    std::string fen;
    /// From the `id` operation.
    std::string name;
};

/// A line without a semicolon is a FEN as it stands. With one, chess has four fields, and its counters come from
/// `hmvc` and `fmvn`; a variant also keeps the numbers that follow its first four fields.
EpdLine parseEpd(std::string_view line, bool isChess);

} // namespace shoal::setup
