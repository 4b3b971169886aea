#include "core/tournament/board.h"

#include "core/base/mailbox.h"
#include "core/base/task_group.h"
#include "core/host/affinity.h"
#include "core/tournament/game.h"

#include <list>

namespace shoal::tournament {

class Board::Crew {
public:
    struct Assignment {
        setup::Fixture fixture;
        setup::Opening opening;
    };
    /// An entrant to examine, or a game.
    using Task = std::variant<int, Assignment>;

    Crew(const Venue& venue, int number) : m_venue(&venue), m_number(number) {}

    QCoro::Task<> run() {
        while (auto task = co_await tasks.next(never)) {
            if (const int* entrant = std::get_if<int>(&*task))
                co_await examine(*entrant);
            else
                co_await stage(std::get<Assignment>(std::move(*task)));
        }
        while (!m_players.empty())
            dismissLast();
        co_await m_leaving.join();
    }

    void interrupt() {
        m_isInterrupted = true;
        m_rest.notify();
        if (m_game)
            m_game->interrupt();
        std::ranges::for_each(m_players, &Player::interrupt);
    }

    Mailbox<Task> tasks;

private:
    using Played = decltype(GameOver::game);

    /// Enough for a tournament of four to start no engine twice, and few enough to fit in memory.
    static constexpr std::size_t playersKept = 4;

    /// Some engines take seconds to go, and nothing waits for that.
    static QCoro::Task<> seeOut(std::list<Player> leaving) { co_await leaving.front().quit(); }

    void dismissLast() {
        std::list<Player> leaving;
        leaving.splice(leaving.begin(), m_players, std::prev(m_players.end()));
        m_leaving.add(seeOut(std::move(leaving)));
    }

    Player* seat(int entrant) {
        auto player = std::ranges::find(m_players, entrant, &Player::place);
        if (player == m_players.end() && m_players.size() == playersKept)
            dismissLast();
        if (player == m_players.end())
            player = m_players.emplace(m_players.begin(), *m_venue, m_number, entrant);
        m_players.splice(m_players.begin(), m_players, player);
        if (m_isInterrupted)
            player->interrupt();
        return &*player;
    }

    QCoro::Task<> examine(int entrant) {
        Player* player = seat(entrant);
        const Result<> started = co_await player->start();
        m_venue->inbox.post(Examined{m_number, entrant, started.map([&] { return player->engine().identity(); })},
                            true);
    }

    QCoro::Task<> stage(Assignment assignment) {
        ByColor<Player*> players;
        for (const Color side : chess::bothColors)
            players[side] = seat(assignment.fixture.players[side]);
        Played game = co_await play(std::move(assignment), players);
        m_venue->inbox.post(GameOver{m_number, std::move(game)}, true);
        for (const Color side : chess::bothColors)
            co_await players[side]->settle();
        co_await m_rest.until([this] { return m_isInterrupted; }, after(m_venue->settings.restAfterGame));
    }

    QCoro::Task<Played> play(Assignment assignment, ByColor<Player*> players) {
        const auto blame = [](const std::string& engine, const Error& error) {
            return Played(tl::unexpect, events::EngineStartFailed{engine, error.message});
        };
        if (!m_referee) {
            auto appointed = co_await referee::appoint(m_venue->settings.rules);
            if (!appointed)
                co_return blame("The referee", appointed.error());
            m_referee = std::move(*appointed);
        }
        for (const Color side : chess::bothColors) {
            if (const Result<> ready = co_await players[side]->prepare(); !ready)
                co_return blame(players[side]->entrant().name, ready.error());
        }
        m_game.emplace(*m_venue, m_number, *m_referee, players, assignment.fixture);
        if (m_isInterrupted)
            m_game->interrupt();
        auto game = co_await m_game->play(std::move(assignment.opening));
        m_game.reset();
        co_return game ? Played(std::make_shared<PlayedGame>(std::move(*game))) : blame("The referee", game.error());
    }

    const Venue* m_venue;
    int m_number;
    std::unique_ptr<referee::Referee> m_referee;
    /// The one that played last comes first.
    std::list<Player> m_players;
    TaskGroup m_leaving;
    std::optional<Game> m_game;
    Condition m_rest;
    bool m_isInterrupted = false;
};

Board::Board(const Venue& venue, int number, std::vector<int> processors) : m_thread(QString("Board %1").arg(number)) {
    m_thread.post([this, &venue, number, processors = std::move(processors)] {
        if (!processors.empty() && !host::pinThisThread(processors))
            venue.warn({fmt::format("Failed to set CPU affinity for board {}", number)});
        m_crew = std::make_unique<Crew>(venue, number);
        work();
    });
}

Board::~Board() {
    close();
}

QCoro::Task<> Board::work() {
    co_await m_crew->run();
    // Whatever has woken the crew may still be on the stack.
    m_thread.post([this] {
        m_crew.reset();
        m_thread.quit();
    });
}

void Board::tell(std::function<void(Crew&)> action) {
    m_thread.post([this, action = std::move(action)] {
        if (m_crew)
            action(*m_crew);
    });
}

void Board::examine(int entrant) {
    tell([entrant](Crew& crew) { crew.tasks.post(entrant); });
}

void Board::play(const setup::Fixture& fixture, setup::Opening opening) {
    tell([assignment = Crew::Assignment{fixture, std::move(opening)}](Crew& crew) { crew.tasks.post(assignment); });
}

void Board::interrupt() {
    tell(&Crew::interrupt);
}

void Board::close() {
    tell([](Crew& crew) { crew.tasks.close(); });
}

} // namespace shoal::tournament
