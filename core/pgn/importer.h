#pragma once

#include "core/events/event.h"

#include <memory>

namespace shoal::pgn {

/// A game or a move that could not be read.
struct Complaint {
    std::int64_t line = 0;
    std::string cause;
};

/// Turns PGN into the events of a feed. The text may come in any pieces, may grow, and may be written anew:
/// each move is told once. Events have neither stamps nor a source.
class Importer {
public:
    enum class Detail : std::uint8_t {
        Everything,
        /// The moves are checked, but only the results are told: all that standings need, and much quicker.
        Results,
    };

    Importer(events::Sink sink, std::function<void(const Complaint&)> complain, Detail detail = Detail::Everything);
    ~Importer();

    /// More of the text. The games that it completes are told.
    void read(std::string_view bytes);
    /// That is all for now. The moves of a game that is still being written are told, and it stays running.
    void pause();
    /// The text has been written anew, and what is read next is its start.
    void rewind();
    /// That is all for good. Games without a result are closed as unfinished.
    void finish();

private:
    struct Work;
    std::unique_ptr<Work> m_work;
};

/// Whether a text that starts so is PGN, with or without tags. It looks at the first 64 KiB.
bool looksLikePgn(std::string_view start);

} // namespace shoal::pgn
