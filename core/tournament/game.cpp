#include "core/tournament/game.h"

#include "core/base/overloaded.h"
#include "core/tournament/announcements.h"

namespace shoal::tournament {
namespace {

/// An engine that has run out of time gets this much longer, so that a move in flight is judged first.
constexpr Duration grace = 100ms;
constexpr std::size_t longestMoveText = 40;
constexpr std::size_t mostBytesHeard = 8 << 20;
/// An engine whose search is stuck may still answer `isready`.
constexpr int mostPingsInSilence = 30;

} // namespace

Game::Game(const Venue& venue, int board, referee::Referee& referee, ByColor<Player*> players,
           const setup::Fixture& fixture)
    : m_venue(&venue),
      m_referee(&referee),
      m_seats{{players.white, GameClock(players.white->entrant().limit)},
              {players.black, GameClock(players.black->entrant().limit)}},
      m_game{
          .fixture = fixture, .board = board, .names = {players.white->entrant().name, players.black->entrant().name}},
      m_adjudicator(venue.settings.adjudication, venue.tablebase.get()),
      m_inspector(venue, referee, m_game) {
    if (venue.isLive)
        m_commentator.emplace(venue, referee, m_game);
    if (venue.settings.pgn) {
        for (const std::string& pattern : venue.settings.pgn->linePatterns)
            m_patterns.emplace_back(QString::fromStdString(pattern));
    }
}

QCoro::Task<Result<PlayedGame>> Game::play(setup::Opening opening) {
    Result<> going = co_await setUp(std::move(opening));
    const Instant start = Clock::now();
    Condition loop;
    for (Instant turned = start; going && !m_game.isFinished() && !m_isInterrupted;) {
        auto ending = m_referee->ending();
        if (!ending)
            ending = m_adjudicator.judge(*m_referee);
        if (ending)
            m_game.ending = std::move(*ending);
        else
            going = co_await takeTurn();
        // Quick moves never let the event loop turn, and that is where an interruption waits.
        if (since(turned) >= Player::attention) {
            co_await loop.wait(turned);
            turned = Clock::now();
        }
    }
    for (const Color side : chess::bothColors)
        engineOf(side).stopListening();
    if (!going)
        co_return failureOf(going);
    m_game.took = since(start);
    m_game.finalFen = m_referee->fen();
    co_return Result<PlayedGame>(std::move(m_game));
}

void Game::interrupt() {
    m_isInterrupted = true;
}

QCoro::Task<Result<>> Game::setUp(setup::Opening opening) {
    m_game.pairKey = pairKeyOf(m_game.fixture, opening);
    if (const Result<> set = co_await m_referee->setUp(std::move(opening.fen)); !set)
        co_return set;
    m_game.startFen = m_referee->fen();
    m_game.hasUsualStart = m_game.startFen == m_referee->usualStart() && !m_venue->settings.rules.chess960;
    m_game.firstMoveNumber = m_referee->moveNumber();
    m_game.firstTurn = turn();
    m_position = "position " + m_game.startText();
    for (std::string& text : opening.moves) {
        PlayedMove move{.uci = std::move(text), .isBook = true};
        if (const Result<> played = co_await advance(std::move(move)); !played)
            co_return played;
        if (m_commentator)
            m_commentator->noteBookMove();
    }
    m_game.began = events::timestampNow();
    if (m_commentator) {
        m_commentator->showStart({.whiteTime = m_seats.white.clock.left(),
                                  .blackTime = m_seats.black.clock.left(),
                                  .openingName = std::move(opening.name)});
    }
    co_return Result<>();
}

QCoro::Task<Result<>> Game::takeTurn() {
    const uci::Engine& engine = engineOf(turn());
    GameClock& clock = m_seats[turn()].clock;
    const bool isThinking = co_await startThinking();
    if (isThinking)
        co_await awaitMove();
    m_thinker.reset();
    if (m_isInterrupted)
        co_return Result<>();
    if (!isThinking || !engine.hasMoved()) {
        engine.isAlive() ? loseOnTime(since(engine.searchStart()) - clock.left()) : loseByFault();
        co_return Result<>();
    }

    examineLines();
    const auto spent = std::chrono::floor<Duration>(engine.lastHeard() - engine.searchStart());
    const uci::Verdict& verdict = engine.verdict();
    auto move = verdict.bestMove ? m_referee->fromUci(*verdict.bestMove) : std::nullopt;
    m_inspector.checkVerdict(verdict, scoreOf(verdict));
    if (!move) {
        const std::string text = excerpt(verdict.bestMove.value_or("(none)"), longestMoveText);
        m_inspector.noteIllegalMove(text);
        forfeit(events::Reason::IllegalMove, {.what = "played the illegal move " + text, .illegalMove = text});
    } else if (const auto overrun = clock.charge(spent)) {
        loseOnTime(*overrun);
    } else {
        co_return co_await playMove(std::move(*move), spent);
    }
    co_return Result<>();
}

/// False if the engine has failed before its clock could start.
QCoro::Task<bool> Game::startThinking() {
    Seat& seat = m_seats[turn()];
    uci::Engine& engine = seat.player->engine();
    const std::optional<std::string> expected = std::exchange(seat.expected, std::nullopt);
    m_matchedLines.assign(m_patterns.size(), "");
    if (engine.isSearching() && expected == m_game.moves.back().uci) {
        m_thinker = turn();
        engine.ponderHit();
        co_return true;
    }
    if (engine.isSearching()) {
        engine.stop();
        co_await engine.awaitMove(never);
    }
    engine.stage(m_position);
    // Setting up a position is no thinking, and neither is whatever the engine does after its last move.
    if (seat.clock.isRunning() && !co_await engine.sync())
        co_return false;
    m_thinker = turn();
    search(turn(), false);
    co_return true;
}

/// Without a clock there is no deadline, but an engine that is silent for long must answer when it is asked.
QCoro::Task<> Game::awaitMove() {
    uci::Engine& engine = engineOf(turn());
    const GameClock& clock = m_seats[turn()].clock;
    const Duration patience = m_venue->settings.waits.ping;
    std::optional<Instant> asked;
    while (engine.isSearching()) {
        if (asked && engine.lastHeard() > *asked)
            asked.reset();
        const Instant deadline = clock.isRunning() ? engine.searchStart() + clock.allowance() + grace
                                                   : asked.value_or(engine.lastHeard()) + patience;
        if (Clock::now() < deadline) {
            co_await engine.awaitMove(m_commentator ? std::min(deadline, after(Commentator::cadence)) : deadline);
            if (m_commentator && engine.isSearching())
                co_await showThoughts();
        } else if (clock.isRunning()) {
            break;
        } else if (asked) {
            engine.kill("went silent in a search, and did not answer isready");
        } else if (engine.pingsInSilence() == mostPingsInSilence) {
            engine.kill("went silent in a search, though it answered isready");
        } else {
            asked = Clock::now();
            engine.ping();
        }
    }
}

QCoro::Task<> Game::showThoughts() {
    if (const uci::Engine& waiting = engineOf(opposite(turn())); waiting.isSearching())
        m_commentator->showPondering(waiting.verdict());
    co_await m_commentator->showThinking(engineOf(turn()).verdict());
}

QCoro::Task<Result<>> Game::playMove(std::string move, Duration spent) {
    const Color mover = turn();
    const uci::Verdict& verdict = engineOf(mover).verdict();
    PlayedMove played{.uci = std::move(move),
                      .line = verdict.line.value_or(uci::Info()),
                      .spent = spent,
                      .timeLeft = m_seats[mover].clock.left(),
                      .matchedLines = std::move(m_matchedLines)};
    played.line.score = scoreOf(verdict);
    if (const auto reported = verdict.effort.time; reported && m_venue->settings.console.showsLatency) {
        m_venue->log(setup::LogSettings::Level::Info,
                     fmt::format("Engine {} latency: {}ms (elapsed: {}, reported: {})", m_game.names[mover],
                                 (spent - *reported).count(), spent.count(), reported->count()));
    }
    std::optional<events::BestMove> shown;
    if (m_commentator)
        shown = co_await m_commentator->describeSearch(verdict);
    if (const Result<> advanced = co_await advance(std::move(played)); !advanced)
        co_return advanced;
    m_adjudicator.note(mover, m_game.moves.back().line.score, m_referee->halfmoveClock() == 0);
    if (shown)
        m_commentator->showMove(std::move(*shown), m_adjudicator.pliesToDraw());
    if (m_seats[mover].player->entrant().ponders)
        ponder(mover);
    co_return Result<>();
}

QCoro::Task<Result<>> Game::advance(PlayedMove move) {
    auto san = co_await m_referee->play(move.uci);
    if (!san)
        co_return failureOf(san);
    move.san = std::move(*san);
    m_position.append(m_game.moves.empty() ? " moves " : " ").append(move.uci);
    m_game.moves.push_back(std::move(move));
    co_return Result<>();
}

void Game::ponder(Color side) {
    const auto reply = m_referee->ending() ? std::nullopt : m_referee->fromUci(engineOf(side).verdict().ponderMove);
    // Engines do not expect to be asked for a move in a finished game.
    if (!reply || m_referee->check(*reply).value_or(referee::LineCheck()).ending)
        return;
    m_seats[side].expected = reply;
    engineOf(side).stage(m_position + ' ' + *reply);
    search(side, true);
}

void Game::search(Color side, bool isPonder) {
    uci::Limits limits = limitsOf(side);
    limits.isPonder = isPonder;
    if (m_commentator)
        m_commentator->forgetThoughts(side);
    engineOf(side).go(limits, [this, side](std::string_view line, const uci::Info* info) { hear(side, line, info); });
}

uci::Limits Game::limitsOf(Color side) const {
    const setup::Limit& limit = m_seats[side].player->entrant().limit;
    uci::Limits limits{.moveTime = limit.moveTime, .nodes = limit.nodes, .depth = limit.depth};
    if (limit.clock) {
        // Engines expect two clocks, so an opponent without one is given the same.
        const auto clockOf = [&](Color each) -> const GameClock& {
            return m_seats[m_seats[each].player->entrant().limit.clock ? each : side].clock;
        };
        const GameClock& white = clockOf(Color::White);
        const GameClock& black = clockOf(Color::Black);
        limits.clocks = {white.left(), black.left(), white.increment(), black.increment(), clockOf(side).movesToGo()};
    }
    return limits;
}

void Game::hear(Color side, std::string_view line, const uci::Info* info) {
    if (m_commentator)
        m_commentator->hear(side, line, info);
    if (side != m_thinker)
        return;
    Heard& heard = m_linesHeard < m_heard.size() ? m_heard[m_linesHeard] : m_heard.emplace_back();
    heard.line = line;
    info ? void(heard.info = *info) : heard.info.reset();
    m_bytesHeard += sizeof heard + line.size();
    ++m_linesHeard;
    if (m_bytesHeard > mostBytesHeard)
        examineLines();
}

void Game::examineLines() {
    m_bytesHeard = 0;
    for (const auto& [line, info] : std::span(m_heard).first(std::exchange(m_linesHeard, 0))) {
        if (info)
            m_inspector.checkLine(line, *info);
        for (std::size_t place = 0; place < m_patterns.size(); ++place) {
            if (m_patterns[place].match(QString::fromStdString(line)).hasMatch())
                m_matchedLines[place] = line;
        }
    }
}

std::optional<chess::Score> Game::scoreOf(const uci::Verdict& verdict) const {
    if (!verdict.line)
        return std::nullopt;
    if (turn() == Color::White || !m_seats.black.player->entrant().scoresForWhite)
        return verdict.line->score;
    return match(
        *verdict.line->score, [](chess::Centipawns each) { return chess::Score(chess::Centipawns{-each.value}); },
        [](chess::MateIn each) { return chess::Score(chess::MateIn{-each.moves}); });
}

void Game::forfeit(events::Reason reason, Offence offence) {
    offence.side = turn();
    offence.lastWords = engineOf(turn()).lastWords();
    m_game.offence = std::move(offence);
    m_game.ending = {referee::winFor(opposite(turn())), reason};
}

void Game::loseByFault() {
    const uci::Fault& fault = *engineOf(turn()).fault();
    forfeit(fault.kind == uci::Fault::Kind::Stalled ? events::Reason::Stall : events::Reason::Disconnect,
            {.what = fault.what, .isFlood = fault.kind == uci::Fault::Kind::Flooded});
}

void Game::loseOnTime(Duration overrun) {
    forfeit(events::Reason::TimeLoss,
            {.what = fmt::format("overran its clock by {} ms", overrun.count()), .overrun = overrun});
    if (!m_referee->couldWin(opposite(turn())))
        m_game.ending.outcome = events::Outcome::Draw;
}

} // namespace shoal::tournament
