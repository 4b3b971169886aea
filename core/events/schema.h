#pragma once

#include "core/events/event.h"

#include <tuple>

/// The wire format, stated once for both the decoder and the encoder.
namespace shoal::events::schema {

/// How a member is spelled, where its type does not settle that.
struct Plain {};
struct Required : Plain {};
/// Left out when it has its default value.
struct Sparse : Plain {};
/// An object that, if it is there, starts from the defaults of its type and not those of its owner.
struct Afresh : Plain {};
/// Text that is never cut short.
struct Whole {};
struct AsSpan {};
struct AsMilliseconds {};

template <typename Owner, typename Member, typename Style = Plain>
struct Field {
    std::string_view name;
    Member Owner::* member;
    Style style{};
};

template <typename Owner, typename Member, typename Style = Plain>
constexpr Field<Owner, Member, Style> field(std::string_view name, Member Owner::* member, Style style = {}) {
    return {name, member, style};
}

template <typename T>
inline constexpr std::tuple<> fields;
template <typename T>
inline constexpr std::string_view typeName;
template <typename Enum>
inline constexpr std::array<std::string_view, 0> names{};
/// Members that EngineBattle expects and that are always the same, with their values as JSON.
using Constant = std::pair<std::string_view, std::string_view>;
template <typename T>
inline constexpr std::array<Constant, 0> constants{};

// clang-format off
#define SHOAL_OBJECT(Type, ...) \
    template <> inline constexpr auto fields<Type> = []<typename T = Type> { return std::tuple{__VA_ARGS__}; }()
#define SHOAL_EVENT(Type, name, ...) \
    template <> inline constexpr std::string_view typeName<Type> = name; \
    SHOAL_OBJECT(Type, __VA_ARGS__)
#define SHOAL_ENUM(Type, ...) \
    template <> inline constexpr auto names<Type> = std::to_array<std::string_view>({__VA_ARGS__})
#define SHOAL_CONSTANTS(Type, ...) \
    template <> inline constexpr auto constants<Type> = std::to_array<Constant>({__VA_ARGS__})

SHOAL_ENUM(stats::Sprt::Model, "normalized", "logistic", "bayesian");
SHOAL_ENUM(stats::Sprt::Hypothesis, "H0", "H1");
SHOAL_ENUM(chess::Color, "w", "b");
SHOAL_ENUM(EvalView, "white", "mover");
SHOAL_ENUM(WorkerPhase, "starting", "running", "hindered", "finishing", "stopped", "failed");
SHOAL_ENUM(Rest, "sleep", "coresClaimed", "battery", "outsideHours", "enoughGames", "otherPrograms");
SHOAL_ENUM(FilePiece::Kind, "pgn", "epd");
SHOAL_ENUM(JobKind, "analysis", "move");
SHOAL_ENUM(JobOutcome, "delivered", "handedBack", "undeliverable");

SHOAL_OBJECT(Envelope, field("gameId", &T::gameId), field("source", &T::source, Sparse{}), field("ts", &T::sent),
    field("rts", &T::received), field("runId", &T::runId, Sparse{}), field("seq", &T::sequence, Sparse{}),
    field("snapshot", &T::snapshot, Sparse{}));

SHOAL_OBJECT(Wdl, field("win", &T::win), field("draw", &T::draw), field("loss", &T::loss));
SHOAL_OBJECT(Player, field("name", &T::name), field("version", &T::version), field("dev", &T::developer),
    field("alias", &T::alias), field("logoPath", &T::logoPath), field("rating", &T::rating),
    field("options", &T::options));
SHOAL_OBJECT(GameResult, field("player1", &T::white), field("player2", &T::black), field("result", &T::outcome),
    field("reason", &T::reason, Sparse{}), field("moves", &T::moves), field("gameTime", &T::gameTime, AsMilliseconds{}),
    field("outOfOpeningEvals", &T::outOfOpeningEvals), field("timeOverrunMs", &T::timeOverrun, AsMilliseconds{}),
    field("detail", &T::detail));

SHOAL_OBJECT(MoveDetail, field("longSan", &T::uci), field("fromSq", &T::from), field("toSq", &T::to),
    field("color", &T::mover), field("isCastling", &T::isCastling), field("comments", &T::comments));
SHOAL_OBJECT(MoveAndFen, field("shortSan", &T::san), field("fenAfterMove", &T::fen), field("move", &T::move));
SHOAL_OBJECT(MoveInfo, field("player", &T::player), field("move", &T::uci), field("ponder", &T::ponderSan),
    field("eval", &T::eval), field("timeLeft", &T::timeLeft), field("moveTime", &T::moveTime),
    field("nodes", &T::nodes), field("nps", &T::nps), field("fen", &T::fen), field("pv", &T::pvSan),
    field("longPV", &T::pvUci), field("moveAndFen", &T::moveAndFen), field("moveHistory", &T::history, Whole{}),
    field("move50", &T::halfmoveClock), field("r3", &T::repetitions), field("piecesLeft", &T::piecesBefore),
    field("adjDrawML", &T::pliesToDrawAdjudication));
SHOAL_OBJECT(NetworkMove, field("player", &T::player), field("sanMove", &T::san), field("lanMove", &T::uci),
    field("nodes", &T::visits), field("p", &T::policy), field("q", &T::q), field("v", &T::v),
    field("e", &T::uncertainty), field("raw", &T::raw));

SHOAL_EVENT(StartOfGame, "StartOfGame", field("whitePlayer", &T::white), field("blackPlayer", &T::black),
    field("startPos", &T::startFen, Sparse{}), field("openingMovesAndFen", &T::book), field("whiteTime", &T::whiteTime),
    field("blackTime", &T::blackTime), field("whiteToMove", &T::whiteToMove), field("openingName", &T::openingName),
    field("openingHash", &T::openingHash), field("currentGameNr", &T::number), field("variant", &T::variant),
    field("rootFen", &T::rootFen));
SHOAL_EVENT(GameStarted, "GameStarted", field("player", &T::white));
SHOAL_EVENT(Status, "Status", field("playerName", &T::player), field("eval", &T::eval), field("depth", &T::depth),
    field("sd", &T::selectiveDepth), field("nodes", &T::nodes), field("nps", &T::nps), field("eps", &T::eps),
    field("tbhits", &T::tbhits), field("wdl", &T::wdl), field("pv", &T::pvSan), field("pvLongSAN", &T::pvUci),
    field("multiPV", &T::multiPv));
SHOAL_EVENT(PonderStatus, "PonderStatus", field("playerName", &T::player), field("eval", &T::eval),
    field("depth", &T::depth), field("sd", &T::selectiveDepth), field("nodes", &T::nodes), field("nps", &T::nps),
    field("tbhits", &T::tbhits), field("wdl", &T::wdl));
SHOAL_EVENT(BestMove, "BestMove", field("info", &T::info, Required{}), field("status", &T::status));
SHOAL_EVENT(ClockSet, "Time", field("player", &T::player), field("time", &T::time));
SHOAL_EVENT(EvalSet, "Eval", field("player", &T::player), field("eval", &T::eval));
SHOAL_EVENT(NetworkSample, "NNSeq", field("moves", &T::moves));
SHOAL_EVENT(EngineInfo, "Info", field("player", &T::player), field("info", &T::text));
SHOAL_EVENT(EngineMessage, "MessagesFromEngine", field("player", &T::player), field("message", &T::text));
SHOAL_EVENT(GameSummary, "GameSummary", field("summary", &T::text));
SHOAL_EVENT(EndOfGame, "EndOfGame", field("result", &T::result, Required{}));

SHOAL_OBJECT(DrawRule, field("Enabled", &T::enabled), field("MinDrawMove", &T::firstMove),
    field("DrawMoveLength", &T::moves), field("MaxDrawScore", &T::maxPawns));
SHOAL_OBJECT(WinRule, field("Enabled", &T::enabled), field("MinWinMove", &T::firstMove),
    field("WinMoveLength", &T::moves), field("MinWinScore", &T::minPawns));
SHOAL_OBJECT(TablebaseRule, field("UseTBAdjudication", &T::enabled), field("TBMen", &T::men));
SHOAL_OBJECT(Adjudication, field("DrawOption", &T::draw, Afresh{}), field("WinOption", &T::win, Afresh{}),
    field("TBAdj", &T::tablebase));
SHOAL_OBJECT(TimeConfig, field("Id", &T::id), field("Fixed", &T::base, AsSpan{}),
    field("Increment", &T::increment, AsSpan{}), field("NodeLimit", &T::limitsNodes), field("Nodes", &T::nodes),
    field("MoveTime", &T::moveTime, AsSpan{}), field("MovesToGo", &T::movesToGo));
SHOAL_OBJECT(TimeControl, field("TimeConfigs", &T::configs));
SHOAL_OBJECT(Participant, field("Name", &T::name), field("IsChallenger", &T::isChallenger));
SHOAL_OBJECT(EngineSetup, field("Engines", &T::engines), field("EngineDefList", &T::definitions));
SHOAL_OBJECT(OpeningConfig, field("OpeningsPath", &T::book), field("OpeningsTwice", &T::isPlayedTwice),
    field("OpeningsPly", &T::plies), field("RandomOpenings", &T::isShuffled));
SHOAL_OBJECT(TestOptions, field("NumberOfGamesInParallel", &T::gamesInParallel));
SHOAL_OBJECT(GauntletOptions, field("Challengers", &T::challengers));
SHOAL_OBJECT(TournamentConfig, field("Name", &T::name), field("Description", &T::description),
    field("TournamentMode", &T::mode), field("Rounds", &T::rounds), field("CPU", &T::cpu), field("GPU", &T::gpu),
    field("RAM", &T::ram), field("OS", &T::os), field("Gauntlet", &T::gauntletFlag, Sparse{}),
    field("Challengers", &T::challengers), field("GauntletOptions", &T::gauntlet),
    field("Adjudication", &T::adjudication), field("TimeControl", &T::timeControl),
    field("EngineSetup", &T::engineSetup), field("Opening", &T::opening), field("TestOptions", &T::testOptions));
SHOAL_CONSTANTS(TablebaseRule, {"TablebaseDirectory", "\"\""});
SHOAL_CONSTANTS(TimeControl, {"WmovesToGo", "0"}, {"BmovesToGo", "0"});
SHOAL_CONSTANTS(EngineSetup, {"EngineDefFolder", "\"\""});
SHOAL_CONSTANTS(TestOptions, {"PolicyTest", "false"}, {"ValueTest", "false"}, {"WriteToConsole", "false"});
SHOAL_CONSTANTS(TournamentConfig, {"PauseAfterRound", "0"}, {"DelayBetweenGames", "\"00:00:00\""},
    {"MainLogoFileName", "\"\""}, {"PgnOutPath", "\"\""}, {"ReferencePGNPath", "\"\""});
SHOAL_OBJECT(stats::Sprt, field("elo0", &T::elo0), field("elo1", &T::elo1), field("alpha", &T::alpha),
    field("beta", &T::beta), field("model", &T::model), field("pairs", &T::countsPairs));
SHOAL_OBJECT(Resumption, field("version", &T::version), field("directory", &T::directory), field("flags", &T::flags, Whole{}));
SHOAL_OBJECT(Pairing, field("white", &T::white), field("black", &T::black), field("gameNr", &T::number),
    field("roundNr", &T::round), field("openingName", &T::openingName), field("openingHash", &T::openingHash));

SHOAL_EVENT(StartOfTournament, "StartOfTournament", field("numberOfGames", &T::games),
    field("gameDurationSec", &T::gameDuration, AsSpan{}), field("tournamentDurationSec", &T::duration, AsSpan{}),
    field("tournament", &T::config), field("evalView", &T::evalView), field("tournamentId", &T::tournamentId),
    field("shard", &T::shard), field("sprt", &T::sprt), field("resume", &T::resume),
    field("moverLead", &T::moverLead), field("continues", &T::continues, Sparse{}));
SHOAL_EVENT(TotalGames, "TotalNumberOfPairs", field("count", &T::count));
SHOAL_EVENT(PairingList, "PairingList", field("pairings", &T::pairings));
SHOAL_EVENT(RoundStarted, "RoundNr", field("round", &T::round));
SHOAL_EVENT(PeriodicResults, "PeriodicResults", field("results", &T::results));
SHOAL_EVENT(GameFinished, "GameFinished", field("gameNr", &T::number), field("round", &T::round),
    field("white", &T::white), field("black", &T::black), field("openingHash", &T::openingHash),
    field("result", &T::result, Required{}), field("fen", &T::fen), field("archiveId", &T::archiveId));
SHOAL_EVENT(EngineStarted, "EngineStarted", field("engine", &T::engine), field("defaults", &T::defaults));
SHOAL_EVENT(EngineStartFailed, "EngineStartFailed", field("engine", &T::engine), field("reason", &T::reason));
SHOAL_EVENT(CupBracketUpdated, "CupBracketUpdated", );
SHOAL_EVENT(SwissStateUpdated, "SwissStateUpdated", );
SHOAL_EVENT(LadderStateUpdated, "LadderStateUpdated", );
SHOAL_EVENT(EndOfTournament, "EndOfTournament", field("tournament", &T::config));

SHOAL_OBJECT(Tie, field("first", &T::first), field("second", &T::second));
SHOAL_OBJECT(FilePiece, field("file", &T::file), field("offset", &T::offset), field("size", &T::size),
    field("crc", &T::crc));
SHOAL_OBJECT(LlrPoint, field("games", &T::games), field("llr", &T::llr));
SHOAL_EVENT(RoundDrawn, "ShoalRoundDrawn", field("round", &T::round), field("rounds", &T::rounds),
    field("ties", &T::ties));
SHOAL_EVENT(Bye, "ShoalBye", field("round", &T::round), field("player", &T::player), field("points", &T::points));
SHOAL_EVENT(MatchDecided, "ShoalMatchDecided", field("round", &T::round), field("place", &T::place),
    field("winner", &T::winner), field("firstPoints", &T::firstPoints), field("secondPoints", &T::secondPoints));
SHOAL_EVENT(GameSaving, "ShoalGameSaving", field("game", &T::game), field("pieces", &T::pieces));
SHOAL_EVENT(SprtCourse, "ShoalSprt", field("history", &T::history), field("verdict", &T::verdict));

SHOAL_OBJECT(WorkTotals, field("analyses", &T::analyses), field("moves", &T::moves), field("positions", &T::positions),
    field("nodes", &T::nodes));
SHOAL_EVENT(WorkerStatus, "ShoalWorker", field("phase", &T::phase), field("problem", &T::problem, Sparse{}),
    field("server", &T::server), field("engine", &T::engine), field("cores", &T::cores), field("totals", &T::totals),
    field("rest", &T::rest));
SHOAL_EVENT(JobStarted, "ShoalJobStarted", field("kind", &T::kind), field("variant", &T::variant),
    field("level", &T::level), field("plies", &T::plies), field("positions", &T::positions),
    field("gameUrl", &T::gameUrl, Sparse{}));
SHOAL_EVENT(JobSearching, "ShoalJobSearching", field("ply", &T::ply), field("fen", &T::fen),
    field("lastMove", &T::lastMove));
SHOAL_EVENT(JobSearched, "ShoalJobSearched", field("ply", &T::ply), field("eval", &T::eval), field("depth", &T::depth),
    field("nodes", &T::nodes), field("bestMove", &T::bestMove));
SHOAL_EVENT(JobEnded, "ShoalJobEnded", field("outcome", &T::outcome), field("reason", &T::reason, Sparse{}),
    field("tookMs", &T::took, AsMilliseconds{}));

SHOAL_EVENT(RecordingHeader, "ShoalRecording", field("version", &T::version));
SHOAL_EVENT(LastHeard, "ShoalLastHeard", );
// clang-format on

#undef SHOAL_OBJECT
#undef SHOAL_EVENT
#undef SHOAL_ENUM
#undef SHOAL_CONSTANTS

/// A type with members on the wire.
template <typename T>
concept Object = std::tuple_size_v<decltype(fields<T>)> > 0;

template <typename T>
concept Enumeration = !names<T>.empty();

template <Enumeration Enum>
std::string_view nameOf(Enum value) {
    return names<Enum>[static_cast<std::size_t>(value)];
}

} // namespace shoal::events::schema
