#include "core/pgn/importer.h"

#include "core/pgn/ending.h"
#include "core/pgn/reader.h"
#include "core/pgn/teller.h"

#include <QHash>

#include <algorithm>
#include <bitset>
#include <deque>

namespace shoal::pgn {
namespace {

constexpr std::size_t mostBoards = 256;

/// What a game is known by when it is met again.
struct Identity {
    /// Of the tags that stay the same while it is played.
    std::size_t heading = 0;
    std::vector<std::size_t> moves;
    /// Of both.
    std::size_t whole = 0;

    explicit Identity(const GameText& game) {
        for (const std::string_view tag : {"Event", "Round", "White", "Black", "FEN"})
            heading = qHashMulti(heading, TextHash()(game.rawTag(tag)));
        moves.reserve(game.moves.size());
        for (const MoveText& move : game.moves)
            moves.push_back(moveHash(move.san));
        whole = qHashRange(moves.begin(), moves.end(), heading ^ TextHash()(game.rawTag("GameStartTime")));
    }

    bool leadsTo(const Identity& later) const {
        return heading == later.heading && std::ranges::mismatch(moves, later.moves).in1 == moves.end();
    }
};

/// Counts things that have been told, and how many of them the text has given again since it was written anew.
class Census {
public:
    void add(std::size_t key) { ++m_counts[key].told; }
    bool awaits(std::size_t key) const { return m_counts.value(key).awaited > 0; }

    /// False if none was awaited.
    bool meet(std::size_t key) {
        const bool isAwaited = awaits(key);
        if (isAwaited)
            --m_counts[key].awaited;
        return isAwaited;
    }

    void rewind() {
        for (Count& count : m_counts)
            count.awaited = count.told;
    }

private:
    struct Count {
        int told = 0;
        int awaited = 0;
    };
    QHash<std::size_t, Count> m_counts;
};

/// How much of a game the text has.
enum class Extent : std::uint8_t { None, Start, Whole };

struct Running {
    Identity identity;
    Teller teller;
    Extent extent = Extent::None;
};

} // namespace

/// Decides which games and moves are new.
struct Importer::Work {
    explicit Work(Audience audience) : m_audience(std::move(audience)) {}

    Reader reader{[this](const GameText& game) { take(game, Extent::Whole); }};

    void pause() {
        seatWaiting();
        // Until a move follows it, the book may not be whole.
        if (const GameText* game = reader.unfinished(); game && bookLength(*game) < game->moves.size())
            take(*game, Extent::Start);
    }

    void rewind() {
        seatWaiting();
        // A text without news may be the old one, cut short while it was being written.
        if (std::exchange(m_hasNews, false) && !reader.unfinished())
            abandonMissing();
        reader.rewind();
        m_endedGames.rewind();
        m_endedHeadings.rewind();
        for (Running& running : m_running)
            running.extent = Extent::None;
    }

    void finish() {
        reader.finish();
        seatWaiting();
        for (Running& running : std::exchange(m_running, {}))
            running.teller.abandon();
    }

private:
    using Seat = std::deque<Running>::iterator;

    void take(const GameText& game, Extent extent) {
        if (game.text.empty())
            return m_audience.complain({game.firstLine, std::string(game.flaw)});
        for (Running& running : m_running)
            running.extent = running.extent == Extent::Start ? Extent::None : running.extent;

        Identity identity(game);
        if (extent == Extent::Start && m_endedHeadings.awaits(identity.heading))
            return;
        if (extent == Extent::Whole && m_endedGames.meet(identity.whole)) {
            m_endedHeadings.meet(identity.heading);
            return;
        }
        if (const auto seat = findSeat(identity); seat != m_running.end())
            return update(seat, game, std::move(identity), extent);
        if (!isOver(game) && isStale(identity))
            return;
        // A new game takes the board of one that has vanished, but only the rest of the text can tell if one has.
        if (extent == Extent::Whole && isAnyMissing() && m_waiting.size() < mostBoards) {
            m_waiting.emplace_back(game.text, game.firstLine);
            return;
        }
        seatWaiting();
        abandonMissing();
        start(game, std::move(identity), extent);
    }

    Seat findSeat(const Identity& identity) {
        return std::ranges::find_if(m_running, [&](const Running& running) {
            return running.extent == Extent::None &&
                   (running.identity.leadsTo(identity) || identity.leadsTo(running.identity));
        });
    }

    /// A cache may serve an old copy of a game after its end.
    bool isStale(const Identity& identity) const {
        return m_lastEnded && m_endedHeadings.awaits(identity.heading) && identity.leadsTo(*m_lastEnded);
    }

    bool isAnyMissing() const { return std::ranges::count(m_running, Extent::None, &Running::extent) > 0; }

    void abandonMissing() {
        for (Running& running : m_running) {
            if (running.extent == Extent::None)
                running.teller.abandon();
        }
        std::erase_if(m_running, [](const Running& running) { return running.extent == Extent::None; });
    }

    void seatWaiting() {
        if (m_waiting.empty())
            return;
        abandonMissing();
        GameText game;
        for (const auto& [text, line] : std::exchange(m_waiting, {})) {
            scanGame(text, Input::Ended, game);
            game.firstLine = line;
            start(game, Identity(game), Extent::Whole);
        }
    }

    void start(const GameText& game, Identity identity, Extent extent) {
        if (m_running.size() == mostBoards) {
            m_running.front().teller.abandon();
            retire(m_running.begin());
        }
        announce(game);
        m_running.push_back({identity, Teller(m_audience, freeBoard(), ++m_games, game)});
        m_hasNews = true;
        update(std::prev(m_running.end()), game, std::move(identity), extent);
    }

    void update(const Seat& seat, const GameText& game, Identity identity, Extent extent) {
        const bool ends = extent == Extent::Whole && isOver(game);
        m_hasNews |= ends || identity.moves.size() > seat->identity.moves.size();
        if (ends || identity.moves.size() >= seat->identity.moves.size())
            seat->identity = std::move(identity);
        seat->extent = extent;
        seat->teller.tellMoves(game);
        if (ends) {
            seat->teller.tellResult(game);
            retire(seat);
        }
    }

    void retire(const Seat& seat) {
        m_endedGames.add(seat->identity.whole);
        m_endedHeadings.add(seat->identity.heading);
        m_lastEnded = std::move(seat->identity);
        m_running.erase(seat);
    }

    int freeBoard() const {
        std::bitset<mostBoards + 1> taken;
        for (const Running& running : m_running)
            taken.set(running.teller.board());
        int board = 1;
        while (taken[board])
            ++board;
        return board;
    }

    void announce(const GameText& game) {
        if (std::string event = game.tag("Event"); event != m_event) {
            m_audience.sink(
                {.body = events::StartOfTournament{.config = {.name = event}, .evalView = events::EvalView::White}});
            m_event = std::move(event);
            m_round.clear();
        }
        if (std::string round = game.rawTag("Round") == "-" ? "" : game.tag("Round"); round != m_round) {
            m_audience.sink({.body = events::RoundStarted{round}});
            m_round = std::move(round);
        }
    }

    Audience m_audience;
    /// In the order in which they started.
    std::deque<Running> m_running;
    /// New games, each with its first line.
    std::vector<std::pair<std::string, std::int64_t>> m_waiting;
    Census m_endedGames;
    Census m_endedHeadings;
    std::optional<Identity> m_lastEnded;
    /// Something has been told since the text was written anew.
    bool m_hasNews = false;
    std::optional<std::string> m_event;
    std::string m_round;
    int m_games = 0;
};

Importer::Importer(events::Sink sink, std::function<void(const Complaint&)> complain, Detail detail)
    : m_work(std::make_unique<Work>(Audience{std::move(sink), std::move(complain), detail})) {}

Importer::~Importer() = default;

void Importer::read(std::string_view bytes) {
    m_work->reader.read(bytes);
}

void Importer::pause() {
    m_work->pause();
}

void Importer::rewind() {
    m_work->rewind();
}

void Importer::finish() {
    m_work->finish();
}

bool looksLikePgn(std::string_view start) {
    constexpr std::size_t longestLook = 64 << 10;
    std::string lines(start.substr(0, longestLook));
    std::ranges::replace(lines, '\r', '\n');
    std::string_view text = lines;
    if (!skipToGame(text, Input::Ended))
        return false;
    // A feed that was cut in the middle of a line can start with moves, and binary data holds some by chance.
    const auto opening = std::string_view(lines).substr(0, lines.find('\n', lines.size() - text.size()));
    return !contains(opening, '\0') && (text.starts_with('[') || !contains(opening, "\":"));
}

} // namespace shoal::pgn
