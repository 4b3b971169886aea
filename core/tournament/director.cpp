#include "core/tournament/director.h"

#include "core/base/overloaded.h"
#include "core/host/affinity.h"
#include "core/host/open_files.h"
#include "core/setup/formats.h"
#include "core/state/forfeits.h"
#include "core/tournament/announcements.h"
#include "core/tournament/options.h"

#include <QRandomGenerator>

namespace shoal::tournament {
namespace {

using Level = LogFile::Level;

setup::Settings seeded(setup::Settings settings) {
    const bool drawsLots = (settings.book && settings.book->isShuffled) || settings.format.knockout.isDrawnByLot;
    if (drawsLots && !settings.seed)
        settings.seed = QRandomGenerator::system()->generate64();
    return settings;
}

} // namespace

Director::Director(setup::Settings settings, std::optional<Past> past, Observer& observer)
    : m_venue{.settings = seeded(std::move(settings))},
      m_observer(&observer),
      m_past(std::move(past)),
      m_schedule(scheduleOf(m_venue.settings)),
      m_identities(m_venue.settings.entrants.size()),
      m_scores(m_venue.settings) {
    if (!m_past)
        m_venue.settings.feed.recording = Outlet::recordingOf(m_venue.settings);
    m_venue.isLive = Outlet::isLive(m_venue.settings);
}

QCoro::Task<Result<Conclusion>> Director::run() {
    if (const Result<> ready = co_await prepare(); !ready)
        end(failureOf(ready));
    co_await playGames();
    Result<Conclusion> conclusion = *m_end;
    if (!conclusion)
        m_log.write(Level::Fatal, conclusion.error().message);

    std::ranges::for_each(m_boards, &Board::close);
    if (m_secretary) {
        if (isComplete(conclusion))
            m_secretary->noteEnd();
        if (const Result<> delivered = co_await m_secretary->outlet().close(isComplete(conclusion)); !delivered)
            m_observer->warned({delivered.error().message});
    }
    m_boards.clear();
    m_freeBoards.clear();
    co_await listen(Clock::now());
    co_return conclusion;
}

void Director::limitBoards(int boards) {
    m_boardLimit = boards;
    m_venue.inbox.post(Nudge(), true);
}

void Director::end(Result<Conclusion> reason) {
    if (m_end)
        return;
    m_end = std::move(reason);
    m_ending.request_stop();
    m_observer->ending();
    for (int number = 1; const auto& board : m_boards) {
        if (!m_freeBoards.contains(number++))
            board->interrupt();
    }
    m_venue.inbox.post(Nudge(), true);
}

QCoro::Task<Result<>> Director::prepare() {
    host::allowManyOpenFiles();
    Result<> ready = settings().log ? m_log.open(*settings().log, m_past.has_value()) : Result<>();
    if (const auto& tables = settings().adjudication.tablebases; ready && tables)
        ready =
            referee::Tablebase::open(tables->folders).map([this](auto found) { m_venue.tablebase = std::move(found); });
    if (ready)
        ready = co_await readBook();
    if (ready)
        ready = co_await examineEntrants();
    if (!ready || m_end)
        co_return ready;
    ready = pinBoards().and_then([this] { return openRecords(); });
    if (ready && isDecidedByHub())
        ready = co_await askHub();
    co_return ready;
}

/// It may have decided already, and a hub that refuses the feed never will.
QCoro::Task<Result<>> Director::askHub() {
    if (m_secretary->outlet().hasHub())
        co_return co_await m_secretary->outlet().greetHub();
    warn({"Without -feed nothing adds up the shards, so the SPRT cannot stop this run early"});
    co_return Result<>();
}

QCoro::Task<Result<>> Director::readBook() {
    const auto referee = co_await referee::appoint(settings().rules);
    if (!referee)
        co_return fail("{}. -referee names another Fairy-Stockfish", referee.error().message);
    if (!settings().book)
        co_return Result<>();
    auto book = co_await setup::Book::read(*settings().book, settings().seed.value_or(0), m_schedule->openingsNeeded(),
                                           referee->get(), m_ending.get_token());
    co_return std::move(book).map([this](setup::Book read) { m_book = std::move(read); });
}

QCoro::Task<Result<>> Director::examineEntrants() {
    const int entrants = static_cast<int>(m_identities.size());
    setUpBoards(std::vector<std::vector<int>>(std::clamp(m_schedule->totalGames(), 1, settings().concurrency)));
    for (int next = 0; !m_end && (next < entrants || busyBoards() > 0);) {
        while (next < entrants && !m_freeBoards.empty())
            m_boards[takeBoard() - 1]->examine(next++);
        co_await listen(never);
    }
    if (m_end)
        co_return Result<>();
    const Misfits misfits = findMisfits(settings(), m_identities);
    for (const Warning& warning : misfits.warnings)
        warn(warning);
    co_return misfits.failure ? Result<>(tl::unexpected<Error>(*misfits.failure)) : Result<>();
}

Result<> Director::pinBoards() {
    if (!settings().affinity)
        return {};
    return host::shareProcessors(*settings().affinity, host::usableProcessors(), static_cast<int>(m_boards.size()),
                                 threadsPerGame(settings(), m_identities))
        .map([this](const auto& shares) { setUpBoards(shares); });
}

void Director::setUpBoards(const std::vector<std::vector<int>>& processors) {
    m_boards.clear();
    for (int number = 1; const std::vector<int>& share : processors) {
        m_boards.push_back(std::make_unique<Board>(m_venue, number, share));
        m_freeBoards.insert(number++);
    }
}

Result<> Director::openRecords() {
    auto secretary = Secretary::open(m_progress, *m_observer, m_past ? &*m_past : nullptr);
    if (!secretary)
        return failureOf(secretary);
    m_secretary = std::move(*secretary);
    return catchUp().and_then([this] {
        m_secretary->noteStart(m_schedule->totalGames());
        if (m_past) {
            for (const auto& [number, game] : m_past->games)
                m_secretary->noteEarlierGame(game);
        }
        m_past.reset();
        m_secretary->noteNews(*m_schedule);
        m_secretary->noteSchedule(*m_schedule, m_overdue, m_book);
        return m_secretary->outlet().flush().map([this] {
            m_progress.recording = m_secretary->outlet().file();
            m_observer->began(m_progress);
        });
    });
}

/// Takes the schedule through the results of the earlier runs.
Result<> Director::catchUp() {
    for (std::size_t left = m_past ? m_past->games.size() : 0; left > 0;) {
        const auto fixture = m_schedule->next();
        if (!fixture)
            return fail("cannot resume: {} of the recorded games have no place in this tournament", left);
        const auto played = m_past->games.find(fixture->number);
        if (played == m_past->games.end()) {
            m_overdue.push_back(*fixture);
            continue;
        }
        const events::GameResult& result = played->second.result;
        if (result.white != settings().entrants[fixture->players.white].name ||
            result.black != settings().entrants[fixture->players.black].name)
            return fail("cannot resume: these settings give game {} other players than it had", fixture->number);
        if (played->second.openingHash != pairKeyOf(*fixture, m_book.at(fixture->opening)))
            return fail("cannot resume: the book or its order has changed, and gives game {} another opening",
                        fixture->number);
        if (const auto side = state::forfeiterOf(result, played->second.fen.value_or("")))
            m_scores.blame(fixture->players[*side], result.reason);
        m_schedule->record(*fixture, result.outcome);
        m_scores.add(*fixture, result.outcome);
        --left;
    }
    return {};
}

QCoro::Task<> Director::playGames() {
    constexpr Duration hubInterval = 250ms;
    while (true) {
        if (!m_end && isDecided())
            end(Conclusion::Decided);
        if (!m_end)
            startGames();
        if (m_end && busyBoards() == 0)
            break;
        co_await listen(m_secretary && m_secretary->outlet().hasHub() ? after(hubInterval) : never);
    }
}

int Director::takeBoard() {
    return m_freeBoards.extract(m_freeBoards.begin()).value();
}

std::optional<setup::Fixture> Director::nextFixture() {
    if (m_overdue.empty())
        return m_schedule->next();
    const setup::Fixture fixture = m_overdue.front();
    m_overdue.erase(m_overdue.begin());
    return fixture;
}

void Director::startGames() {
    bool hasStartedAny = false;
    while (!m_freeBoards.empty() && busyBoards() < m_boardLimit) {
        const auto fixture = nextFixture();
        if (!fixture)
            break;
        m_boards[takeBoard() - 1]->play(*fixture, m_book.at(fixture->opening));
        m_observer->gameStarted(*fixture, m_schedule->totalGames());
        hasStartedAny = true;
    }
    const bool isAllPlayed = busyBoards() == 0 && m_overdue.empty() && m_schedule->upcoming(1).empty();
    if (hasStartedAny || isAllPlayed)
        m_secretary->noteSchedule(*m_schedule, m_overdue, m_book);
    if (isAllPlayed)
        end(Conclusion::Completed);
}

QCoro::Task<> Director::listen(Instant deadline) {
    for (Message& message : co_await m_venue.inbox.take(deadline))
        take(std::move(message));
    m_log.flush();
    if (const Result<> written = m_secretary ? m_secretary->outlet().flush() : Result<>(); !written)
        end(failureOf(written));
}

void Director::take(Message message) {
    std::visit(Overloaded{[this](events::Event& event) { m_secretary->outlet().show(std::move(event)); },
                          [this](Prelude& prelude) { m_secretary->noteGameStart(std::move(prelude)); },
                          [this](LogLine& line) { m_log.write(line); }, [](Nudge&) {},
                          [this](Aside& aside) { m_observer->overheard(aside.engine, aside.text); },
                          [this](Warning& warning) { warn(warning); },
                          [this](Examined& examined) { enrol(std::move(examined)); },
                          [this](GameOver& over) { clearBoard(over); }},
               message);
}

void Director::warn(const Warning& warning) {
    if (m_end)
        return;
    m_log.write(Level::Warning,
                warning.details.empty() ? warning.what : warning.what + " :: " + joined(warning.details, " :: "));
    m_observer->warned(warning);
    if (settings().isStrict)
        end(fail("-strict ends the run at its first warning"));
}

void Director::enrol(Examined examined) {
    m_freeBoards.insert(examined.board);
    if (examined.identity)
        m_identities[examined.entrant] = std::move(*examined.identity);
    else
        end(failureOf(examined.identity));
}

void Director::clearBoard(const GameOver& over) {
    m_freeBoards.insert(over.board);
    if (!m_end && !over.game) {
        m_secretary->outlet().show({{}, over.game.error()});
        end(fail("{}", over.game.error().reason));
    }
    if (const Result<> kept = m_end ? Result<>() : keep(**over.game); !kept)
        end(failureOf(kept));
    m_secretary->cancel(over.board);
    // Before the next game of the same batch can count.
    if (!m_end && isDecided())
        end(Conclusion::Decided);
}

Result<> Director::keep(const PlayedGame& game) {
    const std::string offender = game.offence ? game.names[game.offence->side] : "";
    m_log.write(Level::Info, fmt::format("Game {} ({} vs {}): {}", game.fixture.number, game.names.white,
                                         game.names.black, game.reasonText()));
    if (game.offence) {
        m_log.write(Level::Warning,
                    fmt::format("Engine {} {} in game {}. Its last lines: {}", offender, game.offence->what,
                                game.fixture.number, joined(game.offence->lastWords, " | ")));
        m_secretary->noteOffence(game);
        m_scores.blame(game.fixture.players[game.offence->side], game.ending.reason);
    }
    if (game.isAbandoned() && !settings().recovers) {
        m_observer->gameEnded(game, false);
        const uci::Fault fault{.what = game.offence->what, .lastWords = game.offence->lastWords};
        return fail("{}: {}. With -recover it would lose the game, and the run would go on", offender,
                    fault.describe());
    }
    return m_secretary->save(game).map([&] {
        m_schedule->record(game.fixture, game.ending.outcome);
        m_scores.add(game.fixture, game.ending.outcome);
        m_progress.pgnChecksum = settings().console.showsChecksum ? m_secretary->pgnChecksum() : 0;
        m_observer->gameEnded(game, true);
        m_secretary->noteNews(*m_schedule);
    });
}

/// One shard's games decide nothing: only the total does, which the hub has.
bool Director::isDecidedByHub() const {
    return settings().sprt && settings().shard && settings().shard->count > 1;
}

bool Director::isDecided() const {
    if (isDecidedByHub())
        return m_secretary->outlet().hasHeardDecision();
    const auto& test = settings().sprt;
    return test && test->accepts(m_scores.llr(*test));
}

} // namespace shoal::tournament
