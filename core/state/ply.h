#pragma once

#include "core/events/board_events.h"

#include <QByteArray>

namespace shoal::state {

/// What an engine said of its move. A book move, or one restored after a lost event, has the defaults.
struct Figures {
    /// As received: `Tournament::fromWhite` gives it a sign.
    events::Eval eval;
    std::int64_t nodes = 0;
    std::int64_t tbhits = 0;
    Duration spent{};
    Duration timeLeft{};
    std::optional<events::Wdl> wdl;
    float nps = 0;
    float eps = 0;
    int depth = 0;
    int selectiveDepth = 0;
    int repetitions = 0;
    int pliesToDrawAdjudication = 0;

    bool operator==(const Figures&) const = default;
};

/// One move of a game. Hubs hold hundreds of thousands, so its texts share one block of memory.
class Ply {
public:
    struct Texts {
        std::string_view uci;
        /// As the feed spells it.
        std::string_view san;
        /// After the move.
        std::string_view fen;
        /// Starts with the move itself.
        std::string_view pv;
    };

    explicit Ply(const Texts& texts, const Figures& figures = {});

    /// The plies played once this one is made, so White's first move has number 1.
    int number() const { return m_number; }
    chess::Color mover() const;
    std::string_view uci() const { return part(0); }
    std::string_view san() const { return part(1); }
    std::string_view fen() const { return part(2); }
    std::string_view pv() const { return part(3); }
    const Figures& figures() const { return m_figures; }

    bool operator==(const Ply&) const = default;

private:
    std::string_view part(int index) const;

    QByteArray m_texts;
    std::array<std::uint16_t, 4> m_ends{};
    int m_number = 0;
    Figures m_figures;
};

} // namespace shoal::state
