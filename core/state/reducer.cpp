#include "core/state/game_reducer.h"
#include "core/state/state.h"

namespace shoal::state {

using namespace events;

/// Applies one event. An event type without a fitting `on` does not compile.
class State::Reducer {
public:
    Reducer(State& state, Source& source, const Envelope& envelope)
        : m_state(state), m_source(source), m_envelope(envelope) {
        if (const auto found = source.boards->find(envelope.gameId); found != source.boards->end())
            m_board = found->second;
    }

    Effect effect;

    void on(const Unknown&) {}
    void on(const RecordingHeader&) {}

    void on(const LastHeard&) {
        if (!m_envelope.sent || !m_envelope.received)
            return;
        m_source.isTalkative = true;
        m_source.lastHeard = now() - std::max(*m_envelope.received - *m_envelope.sent, 0ms);
    }

    template <int Format>
    void on(const BareUpdate<Format>&) {}

    void on(const StartOfTournament& start) {
        if (m_envelope.snapshot && !start.continues)
            m_state.forgetAllOf(m_source);
        m_source.tournament.reset();
        Tournament& started = tournament();
        started.start = Shared(start);
        started.start.edit().resume.reset();
        started.totalGames = start.games;
        started.moverLead = start.moverLead.value_or(0);
        if (start.tournamentId && !start.tournamentId->empty())
            joinRun(started, *start.tournamentId);
    }

    void on(const TotalGames& total) {
        tournament().totalGames = total.count;
        if (Run* run = runOf(tournament()))
            run->totalGames = total.count;
    }

    void on(const GameSaving&) {}
    void on(const PairingList& list) { tournament().pairings = Shared(list.pairings); }
    void on(const RoundStarted& round) { tournament().round = round.round; }
    void on(const EngineStartFailed& failure) { tournament().failure = failure; }
    void on(const EndOfTournament&) { tournament().isOver = true; }

    void on(const EngineStarted& started) {
        auto& known = tournament().engineDefaults;
        if (!known->contains(started.engine) && std::ssize(*known) >= m_state.m_limits.engines)
            return m_state.passOver(Limit::Engines);
        known.edit()[started.engine] = started.defaults;
    }

    void on(const PeriodicResults& list) {
        if (hasRoomForGame())
            m_state.m_ledger.listed(originOf(activeTournament()), list.results);
    }

    void on(const GameFinished& finished) {
        if (!hasRoomForGame())
            return;
        if (Run* run = runOf(tournament()); run && finished.number > 0)
            finishInRun(*run, finished);
        else if (m_envelope.snapshot)
            finish(addSummary(finished), finished.result);
        else
            enter(finished);
    }

    void on(const StartOfGame& start) {
        if (std::ssize(start.book) > m_state.m_limits.plies)
            return m_state.passOver(Limit::GameLength);
        if (!hasRoomForGame() || !hasBoard())
            return;
        const Game& game = seat(reduce::opened(start));
        Run* run = runOf(tournament());
        if (!run || game.number <= 0)
            return;
        std::optional<GameId>& holder = run->games.edit(game.number);
        if (const Game* earlier = editGame(holder); earlier && hasScored(*earlier))
            return;
        if (holder)
            drop(*holder);
        holder = game.id;
    }

    void on(const BestMove& move) {
        Game* game = gameOnBoard();
        if (!game && effect.game) // Another source has taken the game over.
            return;
        const std::string fen = reduce::fenAfter(move, game);
        const auto fit = game ? reduce::fitOf(*game, move, fen) : reduce::Fit::OtherGame;
        if (fen.empty() || fit == reduce::Fit::Repeats)
            return;
        if (fit == reduce::Fit::Continues)
            play(*game, move, fen);
        else if (hasRoomForGame() && hasBoard())
            play(seat(reduce::openedUnannounced()), move, fen);
    }

    void on(const EndOfGame& end) {
        Game* game = gameOnBoard();
        if (game && game->isRunning() && reduce::isBetween(*game, end.result))
            finish(*game, end.result);
        else if (hasRoomForGame())
            m_state.m_ledger.strayed(originOf(activeTournament()), end.result);
    }

    template <typename T>
        requires requires(Game& game, Play& play, const T& event) { reduce::apply(game, play, event, Duration()); }
    void on(const T& event) {
        if (Game* game = gameOnBoard(); game && game->isRunning() && game->play)
            reduce::apply(*game, *game->play, event, now());
    }

    template <typename T>
        requires requires(Worker& worker, const T& event) { worker.apply({}, event, Duration()); }
    void on(const T& event) {
        (m_source.worker ? *m_source.worker : m_source.worker.emplace()).edit().apply(m_envelope.gameId, event, now());
    }

    template <typename T>
        requires requires(Run& run, const T& event) { run.apply(event); }
    void on(const T& event) {
        Run* run = runOf(tournament());
        if (!run)
            return;
        if constexpr (requires { event.round; }) {
            if (event.round < 0 || event.round > m_state.m_limits.rounds)
                return m_state.passOver(Limit::Rounds);
            if (run->playersSettledIn(event.round) >= m_state.m_limits.engines)
                return m_state.passOver(Limit::Engines);
        }
        counted(*run).apply(event);
    }

private:
    static constexpr int noBoard = -1;
    /// How long a finished game keeps its place against a board with a new name, and the most places to make.
    static constexpr Duration lingering = 5s;
    static constexpr int mostLingeringBoards = 1024;

    Duration now() const { return m_state.m_now; }

    /// The source's current one. A feed joined in the middle gets one without a name.
    Tournament& tournament() {
        if (!m_source.tournament) {
            m_source.tournament = TournamentId{m_state.m_tournaments.size()};
            m_state.m_tournaments.append({.id = *m_source.tournament, .source = m_source.id});
            m_source.tournaments.append(*m_source.tournament);
        }
        return m_state.m_tournaments.edit(indexOf(*m_source.tournament));
    }

    Tournament& activeTournament() {
        Tournament& active = tournament();
        active.activeAt = m_state.m_events;
        return active;
    }

    Ledger::Origin originOf(const Tournament& tournament, int number = 0, std::string_view openingHash = {}) const {
        const std::optional<std::string>& run = tournament.start->tournamentId;
        const std::string_view sharedRun = run ? std::string_view(*run) : "";
        return {tournament.source, m_state.source(tournament.source).era, tournament.id, sharedRun, number,
                openingHash};
    }

    bool hasRoomForGame() {
        if (m_state.m_isFull)
            m_state.passOver(Limit::Games);
        return !m_state.m_isFull;
    }

    void play(Game& game, const BestMove& move, std::string_view fen) {
        if (!reduce::advance(game, move, fen, now(), m_state.m_limits.plies))
            return m_state.passOver(Limit::GameLength);
        ++m_state.m_moves;
        m_state.m_thinkingTime += durationOf(move.info);
        Duration& boardTime = m_state.m_boards.edit(m_board).time;
        boardTime = std::min(boardTime + durationOf(move.info), now());
        if (const int vote = m_envelope.snapshot ? 0 : reduce::viewVote(game))
            m_state.m_tournaments.edit(indexOf(game.tournament)).moverLead += vote;
        note(highlightOfMove(game, m_state.tournamentOf(game)));
    }

    static bool hasScored(const Game& game) { return game.result && game.result->counts(); }

    Run* runOf(const Tournament& part) { return part.run ? &m_state.m_runs.edit(indexOf(*part.run)) : nullptr; }

    void joinRun(Tournament& part, const std::string& name) {
        std::optional<RunId>& id = m_state.m_runIds.edit(name);
        if (!id) {
            id = RunId{m_state.m_runs.size()};
            m_state.m_runs.append({});
        }
        part.run = id;
        if (Run& run = *runOf(part); run.begin(*part.start)) {
            run.needsRecount = true;
            counted(run).judge();
        }
    }

    /// A catch-up replaces the shards of a run one by one, and counting again for each would cost shards times games.
    Run& counted(Run& run) {
        if (!std::exchange(run.needsRecount, false))
            return run;
        run.clearScores();
        for (const auto& [number, id] : run.games.entries()) {
            if (const auto game = id ? m_state.findGame(*id) : std::nullopt)
                run.count(**game);
        }
        return run;
    }

    /// Each number has one game, whether its start was seen, its end, both or neither.
    void finishInRun(Run& run, const GameFinished& finished) {
        std::optional<GameId>& holder = run.games.edit(finished.number);
        Game* game = editGame(holder);
        if (game && (hasScored(*game) || !(game->isRunning() || finished.result.counts())))
            return;
        if (game && game->isRunning() && m_state.sourceOf(*game).id != m_source.id)
            drop(std::exchange(game, nullptr)->id);
        game = game ? game : editGame(enter(finished));
        game = game ? game : &addSummary(finished);
        holder = game->id;
        game->number = finished.number;
        if (game->openingHash.empty())
            game->openingHash = finished.openingHash;
        if (!finished.round.empty())
            game->round = finished.round;
        finish(*game, finished.result);
    }

    std::optional<GameId> enter(const GameFinished& finished) {
        return m_state.m_ledger.numbered(originOf(activeTournament(), finished.number, finished.openingHash),
                                         finished.result);
    }

    /// Null unless the game is the one that stands for its number in a run. One that repeats such a game is dropped.
    Run* settleInRun(const Game& game) {
        Run* run = game.number > 0 ? runOf(m_state.tournamentOf(game)) : nullptr;
        if (!run || run->games.edit(game.number) == game.id)
            return run;
        drop(game.id);
        return nullptr;
    }

    void drop(GameId id) {
        if (m_state.findGame(id))
            m_state.m_games.edit(indexOf(id)).reset();
    }

    Game* editGame(std::optional<GameId> id) {
        if (!id || !m_state.m_games.find(indexOf(*id)))
            return nullptr;
        std::optional<Shared<Game>>& slot = m_state.m_games.edit(indexOf(*id));
        return slot ? &slot->edit() : nullptr;
    }

    Game* gameOnBoard() {
        effect.game = m_board == noBoard ? std::nullopt : m_state.m_boards[m_board].game;
        return editGame(effect.game);
    }

    Game& addSummary(const GameFinished& finished) {
        Game& game = add({.names = {finished.white, finished.black},
                          .number = finished.number,
                          .openingHash = finished.openingHash,
                          .fen = finished.fen.value_or(""),
                          .archiveId = finished.archiveId});
        game.round = finished.round;
        return game;
    }

    Game& add(Game game) {
        game.id = m_state.nextGameId();
        game.tournament = tournament().id;
        activeTournament().games.append(game.id);
        game.round = tournament().round;
        game.startedAt = now();
        effect.game = game.id;
        m_state.m_games.append(std::nullopt);
        return m_state.m_games.edit(indexOf(game.id)).emplace(std::move(game)).edit();
    }

    void finish(Game& game, const GameResult& result) {
        reduce::close(game, result, now());
        m_state.m_ledger.closed(originOf(m_state.tournamentOf(game), game.number, game.openingHash),
                                game.result.value_or(result), game.id);
        effect.ended = game.id;
        note(highlightOfEnd(game, m_state.m_ledger));
        if (Run* run = settleInRun(game); run && hasScored(game)) {
            run->count(game);
            if (!m_envelope.snapshot)
                counted(*run).judge();
        }
    }

    /// What a catch-up tells is no news.
    void note(std::optional<Highlight> highlight) {
        if (highlight && !m_envelope.snapshot) {
            highlight->at = now();
            m_state.m_highlights.append(*highlight);
        }
    }

    /// Puts a new game on the event's board, in place of whatever is there.
    Game& seat(Game game) {
        if (Game* previous = gameOnBoard()) {
            if (previous->isRunning())
                reduce::abandon(*previous, now());
            if (m_state.m_keep == Keep::GamesOnBoards)
                reduce::summarise(*previous);
            settleInRun(*previous);
        }
        Game& seated = add(std::move(game));
        seated.board = m_envelope.gameId;
        m_state.m_boards.edit(m_board) = {m_source.id, m_envelope.gameId, seated.id, now()};
        return seated;
    }

    /// Some producers name each game's board anew, so a new name takes the place of a board that has long been idle.
    bool hasBoard() {
        if (m_board != noBoard)
            return true;
        auto& boards = m_state.m_boards;
        const auto free = std::ranges::find_if(boards, std::bind_front(&Reducer::isFree, this));
        const auto place = static_cast<int>(std::ranges::distance(boards.begin(), free));
        if (place == m_state.m_limits.boards) {
            m_state.passOver(Limit::Boards);
            return false;
        }
        if (place == boards.size())
            boards.append({});
        else if (const Board& old = boards[place]; old.game)
            m_state.m_sources.edit(indexOf(old.source)).boards.edit().erase(old.name);
        m_source.boards.edit()[m_envelope.gameId] = m_board = place;
        return true;
    }

    bool isFree(const Board& board) const {
        const auto game = m_state.gameOn(board);
        const int boards = m_state.m_boards.size();
        if (game && (*game)->isRunning()) // A producer that dies leaves its games running.
            return boards >= std::min(mostLingeringBoards, m_state.m_limits.boards) && now() - board.time > 24h;
        return !game || (*game)->endedAt <= now() - (boards < mostLingeringBoards ? lingering : 0s);
    }

    State& m_state;
    Source& m_source;
    const Envelope& m_envelope;
    int m_board = noBoard;
};

State::Effect State::apply(const Event& event) {
    const Envelope& envelope = event.envelope;
    const Source* known = findSource(envelope.source);
    Source* admitted = known ? &m_sources.edit(indexOf(known->id)) : admitSource(envelope.source);
    if (!admitted) {
        passOver(Limit::Sources);
        m_now = timeOf(event, nullptr); // Or none would ever be long gone.
        return {.hasTidied = tidyIfDue(event.body)};
    }
    Source& source = *admitted;
    if (!source.marks.admit(envelope))
        return {.isNew = false};

    const Duration time = timeOf(event, &source);
    if (envelope.received)
        source.arrivals = m_arrivals = StampClock(*envelope.received, arrivalOf(*envelope.received, &source));
    else if (envelope.sent)
        source.clock = StampClock(*envelope.sent, source.clock.timeOf(*envelope.sent, m_now).value_or(m_now));
    source.lastHeard = m_now = time;
    source.isTalkative |= (envelope.received || envelope.sent) && holdsAnyOf<Status, WorkerStatus>(event.body);
    m_events += event.counts() ? 1 : 0;

    Reducer reducer(*this, source, envelope);
    std::visit([&reducer](const auto& body) { reducer.on(body); }, event.body);
    reducer.effect.hasTidied = tidyIfDue(event.body);
    return reducer.effect;
}

} // namespace shoal::state
