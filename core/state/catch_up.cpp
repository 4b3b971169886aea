#include "core/state/catch_up.h"

#include <set>

namespace shoal::state {
namespace {

using namespace events;

MoveAndFen moveAndFenOf(const Ply& ply) {
    return {std::string(ply.san()), std::string(ply.fen()), {.uci = std::string(ply.uci()), .mover = ply.mover()}};
}

StartOfGame announcementOf(const Game& game, const Play& play) {
    StartOfGame start{.white = play.players->white,
                      .black = play.players->black,
                      .startFen = play.rootFen,
                      .whiteTime = play.startClocks.white,
                      .blackTime = play.startClocks.black,
                      .openingName = game.openingName,
                      .openingHash = game.openingHash,
                      .number = game.number,
                      .rootFen = play.rootFen};
    for (const Ply& ply : play.plies | std::views::take(play.bookPlies)) {
        start.book.push_back(moveAndFenOf(ply));
        start.startFen = ply.fen();
    }
    if (!game.variant.empty())
        start.variant = game.variant;
    return start;
}

BestMove announcementOf(const Ply& ply, const std::string& player) {
    const Figures& figures = ply.figures();
    return {{.player = player,
             .uci = std::string(ply.uci()),
             .eval = figures.eval,
             .timeLeft = figures.timeLeft,
             .moveTime = figures.spent,
             .nodes = figures.nodes,
             .nps = figures.nps,
             .fen = std::string(ply.fen()),
             .pvUci = std::string(ply.pv()),
             .moveAndFen = moveAndFenOf(ply),
             .repetitions = figures.repetitions,
             .pliesToDrawAdjudication = figures.pliesToDrawAdjudication},
            {.player = player,
             .eval = figures.eval,
             .depth = figures.depth,
             .selectiveDepth = figures.selectiveDepth,
             .nodes = figures.nodes,
             .nps = figures.nps,
             .eps = figures.eps,
             .tbhits = figures.tbhits,
             .wdl = figures.wdl}};
}

GameResult resultOf(const Counted& counted, const Ledger& ledger) {
    return {.white = ledger.nameOf(counted.players.white),
            .black = ledger.nameOf(counted.players.black),
            .outcome = counted.outcome,
            .reason = counted.reason,
            .moves = counted.moves,
            .gameTime = counted.gameTime};
}

} // namespace

CatchUp::CatchUp(State state, Duration moment) : m_state(std::move(state)), m_moment(moment) {
    std::map<std::optional<RunId>, TournamentId> lastOfRun;
    for (const Tournament& tournament : m_state.tournaments())
        lastOfRun[tournament.run] = tournament.id;
    std::set<SourceId> opened;
    for (const Tournament& tournament : m_state.tournaments()) {
        m_chapters.emplace_back(Opening{tournament.id, !opened.insert(tournament.source).second});
        m_chapters.emplace_back(Games{tournament.id, 0});
        if (tournament.run && lastOfRun[tournament.run] == tournament.id)
            m_chapters.emplace_back(RunSummary{tournament.id});
        m_chapters.emplace_back(Closing{tournament.id});
    }
    for (const Source& source : m_state.sources())
        m_chapters.emplace_back(source.id);
}

std::optional<Event> CatchUp::next() {
    while (m_told.empty() && !m_chapters.empty()) {
        const Chapter chapter = m_chapters.front();
        m_chapters.pop_front();
        std::visit([this](const auto& each) { tell(each); }, chapter);
    }
    if (m_told.empty())
        return std::nullopt;
    Event event = std::move(m_told.front());
    m_told.pop_front();
    return event;
}

void CatchUp::tell(const Opening& opening) {
    const Tournament& tournament = m_state.tournament(opening.tournament);
    m_source = tournament.source;
    StartOfTournament start = *tournament.start;
    start.games = tournament.totalGames;
    start.moverLead = tournament.moverLead;
    start.continues = opening.continues;
    if (tournament.isViewSettled())
        start.evalView = tournament.evalView();
    say(std::move(start));
    if (!tournament.pairings->empty())
        say(PairingList{*tournament.pairings});
    for (const auto& [engine, defaults] : *tournament.engineDefaults)
        say(EngineStarted{engine, defaults});
    if (tournament.failure)
        say(*tournament.failure);
}

void CatchUp::tell(const Games& games) {
    const GameId* id = m_state.tournament(games.tournament).games.find(games.next);
    if (!id)
        return;
    m_chapters.emplace_front(Games{games.tournament, games.next + 1});
    if (const auto game = m_state.findGame(*id))
        tellGame(**game);
}

void CatchUp::tellGame(const Game& game) {
    if (game.play)
        tellWhole(game, *game.play);
    else if (game.result)
        say(GameFinished{game.number, game.round, game.names.white, game.names.black, game.openingHash, *game.result,
                         game.fen, indexOf(game.id)});
}

void CatchUp::tell(const Closing& closing) {
    const Tournament& tournament = m_state.tournament(closing.tournament);
    tellResultsWithoutGames(tournament);
    if (!tournament.round.empty())
        say(RoundStarted{tournament.round});
    if (tournament.isOver)
        say(EndOfTournament{tournament.start->config});
}

void CatchUp::tell(const RunSummary& summary) {
    const Run& run = *m_state.runOf(m_state.tournament(summary.last));
    for (const auto& [number, round] : run.rounds) {
        say(RoundDrawn{number, run.plannedRounds, round->ties});
        for (const auto& [player, points] : round->byes)
            say(Bye{number, player, points});
        for (const auto& [winner, decided] : round->matchesWon)
            say(decided);
    }
    if (run.sprt)
        say(run.sprt->course);
}

void CatchUp::tell(SourceId id) {
    const Source& source = m_state.source(id);
    m_source = id;
    const bool hasWorker = source.worker && !source.isLongGoneAt(m_moment);
    if (hasWorker)
        tellWorker(**source.worker);
    if (source.isTalkative && (hasWorker || source.tournament)) {
        say(LastHeard());
        m_told.back().envelope.sent = Timestamp(source.lastHeard);
        m_told.back().envelope.received = Timestamp(m_moment);
    }
}

void CatchUp::tellWorker(const Worker& worker) {
    say(WorkerStatus{.phase = WorkerPhase::Starting}); // Ends the jobs that a returning viewer still holds.
    WorkerStatus status = worker.status;
    status.totals = worker.totals;
    say(std::move(status));
    for (const Job& job : worker.jobs) {
        say(job.terms, job.id);
        say(job.shown, job.id);
        for (int ply = 0; ply < job.evals.size(); ++ply) {
            if (!std::holds_alternative<NoEval>(job.evals[ply]))
                say(JobSearched{.ply = ply, .eval = job.evals[ply]}, job.id);
        }
    }
}

void CatchUp::tellWhole(const Game& game, const Play& play) {
    say(RoundStarted{game.round});
    if (!play.rootFen.empty())
        say(announcementOf(game, play), game.board);
    if (play.turnStartedAt)
        say(GameStarted{game.names.white}, game.board);
    for (const Ply& ply : play.plies | std::views::drop(play.bookPlies))
        say(announcementOf(ply, game.names[ply.mover()]), game.board);
    tellThinking(game, play);
    for (const Color side : chess::bothColors) {
        if (!game.names[side].empty())
            say(ClockSet{game.names[side], m_state.clockOf(game, side, m_moment)}, game.board);
    }
    if (game.result)
        say(EndOfGame{*game.result}, game.board);
}

void CatchUp::tellThinking(const Game& game, const Play& play) {
    for (const Color side : chess::bothColors) {
        const Thinking& thinking = play.thinking[side];
        if (thinking.main.player.empty())
            continue;
        say(thinking.main, game.board);
        for (const Status& line : thinking.others) {
            if (line.multiPv > 1)
                say(line, game.board);
        }
        if (thinking.pondering)
            say(PonderStatus{thinking.main}, game.board);
    }
    for (const Shared<NetworkSample>& sample : play.networkSamples)
        say(*sample, game.board);
    for (const Message& message : play.messages)
        say(EngineMessage{message.player, message.text}, game.board);
}

void CatchUp::tellResultsWithoutGames(const Tournament& tournament) {
    constexpr std::size_t resultsInAList = 1000;
    const Ledger& ledger = m_state.ledger();
    PeriodicResults list;
    std::set<int> listed;
    for (const int row : ledger.rowsOf(tournament.id)) {
        const std::optional<Counted>& counted = ledger.results()[row];
        if (!counted || counted->game || listed.contains(row))
            continue;
        if (tournament.run) { // A shared run takes no lists.
            say(GameFinished{.number = counted->number, .result = resultOf(*counted, ledger)});
            continue;
        }
        // A result counts as often as one list has it, so the list must also hold the games that ended alike.
        for (const int alike : ledger.rowsLike(*counted, tournament.source, m_state.source(tournament.source).era)) {
            listed.insert(alike);
            if (const std::optional<Counted>& other = ledger.results()[alike];
                other && other->tournament <= tournament.id)
                list.results.push_back(resultOf(*other, ledger));
        }
        if (list.results.size() >= resultsInAList)
            say(std::exchange(list, {}));
    }
    if (!list.results.empty())
        say(std::move(list));
}

void CatchUp::say(Body body, std::string_view board) {
    m_told.push_back(
        {{.gameId = std::string(board), .source = m_state.source(m_source).name, .snapshot = true}, std::move(body)});
}

} // namespace shoal::state
