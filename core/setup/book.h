#pragma once

#include "core/referee/referee.h"
#include "core/setup/settings.h"

#include <stop_token>

namespace shoal::setup {

struct Opening {
    /// Empty for the usual start.
    std::string fen;
    /// Legal, in coordinates, and none of them ends the game.
    std::vector<std::string> moves;
    std::string name;

    bool operator==(const Opening&) const = default;
};

/// The openings of a run, in the order in which they are played.
class Book {
public:
    /// Only the usual start.
    Book() = default;

    /// Reads the first `wanted` openings of the order, or all if it has fewer, and has the referee check them.
    /// A failure names the file and the line. The event loop goes on, and a request to stop is a failure too.
    static QCoro::Task<Result<Book>> read(BookSettings settings, std::uint64_t seed, std::int64_t wanted,
                                          referee::Referee* referee, std::stop_token stop = {});

    /// The book starts again at its end.
    Opening at(std::int64_t index) const;
    std::int64_t size() const;

private:
    void put(std::uint32_t place, const Opening& opening);

    /// The FEN, the moves and the name of each opening, each with a tab after it.
    std::string m_text;
    std::vector<std::size_t> m_starts{0};
};

} // namespace shoal::setup
