#include "core/events/codec.h"
#include "core/events/time_text.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

namespace shoal::events {
namespace {

template <typename T>
T bodyOf(std::string_view json) {
    return std::get<T>(decode(json).value().body);
}

} // namespace

class CodecTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeIsReadFromItsWireNames();
    void theEnvelopeIsReadInAnyOrderOnAnyType();
    void absentNullAndWronglyTypedMembersTakeTheirDefaults();
    void anyNumberFitsAnyNumericMember();
    void textIsUnescaped();
    void timesHaveNoUpperBounds();
    void eachReasonHasItsCode();
    void theTournamentObjectMayBePartlyWrong();
    void theTournamentObjectHasAllThatEngineBattleReadsUnchecked();
    void aBadLineIsRejectedWithItsCause();
    void textsAndListsHaveLimits();
    void anEventThatIsDecodedIntoKeepsNothingOfTheLast();
    void linesAreCompactAndNeverSayMinusZero();
};

void CodecTest::everyTypeIsReadFromItsWireNames() {
    const GameResult win{.white = "A", .outcome = Outcome::WhiteWins};
    const std::vector<std::pair<const char*, Body>> cases{
        {R"({"type":"StartOfTournament","numberOfGames":4,"gameDurationSec":"00:00:59.6000000",
             "tournamentDurationSec":"1.02:00:00","tournament":null,"evalView":"mover","tournamentId":"t"})",
         StartOfTournament{4, 59600ms, 26h, {}, EvalView::Mover, "t"}},
        {R"({"type":"TotalNumberOfPairs","count":24})", TotalGames{24}},
        {R"({"type":"PairingList","pairings":[{"white":{"name":"A"},"black":{"name":"B"},"gameNr":3,
             "roundNr":"2.1","openingName":"n","openingHash":"h"}]})",
         PairingList{{{{"A"}, {"B"}, 3, "2.1", "n", "h"}}}},
        {R"({"type":"RoundNr","round":"3.2"})", RoundStarted{"3.2"}},
        {R"({"type":"PeriodicResults","results":[{"player1":"A","result":"1-0"}]})", PeriodicResults{{win}}},
        {R"({"type":"GameFinished","gameNr":7,"round":"r","white":"A","black":"B","openingHash":"h",
             "result":{"player1":"A","result":"1-0"}})",
         GameFinished{7, "r", "A", "B", "h", win}},
        {R"({"type":"EngineStarted","engine":"A","defaults":{"Hash":16,"Ponder":false,"File":"x"}})",
         EngineStarted{"A", {{"Hash", "16"}, {"Ponder", "False"}, {"File", "x"}}}},
        {R"({"type":"EngineStartFailed","engine":"A","reason":"gone"})", EngineStartFailed{"A", "gone"}},
        {R"({"type":"CupBracketUpdated"})", CupBracketUpdated{}},
        {R"({"type":"SwissStateUpdated"})", SwissStateUpdated{}},
        {R"({"type":"LadderStateUpdated"})", LadderStateUpdated{}},
        {R"({"type":"EndOfTournament","tournament":{"Name":"Cup"}})", EndOfTournament{{"Cup"}}},
        {R"({"type":"StartOfGame","whitePlayer":{"name":"A","version":"1","dev":"d","alias":"a","logoPath":"l",
             "rating":3600,"options":{"Hash":"16"}},"blackPlayer":{"name":"B"},"startPos":"f",
             "openingMovesAndFen":[{"shortSan":"0-0","fenAfterMove":"g","move":{"longSan":"e8g8","fromSq":"e8",
             "toSq":"g8","color":"b","isCastling":true,"comments":"c"}}],"whiteTime":"00:01:00.000",
             "blackTime":"00:00:30","whiteToMove":false,"openingName":"n","openingHash":"h","currentGameNr":2,
             "variant":"atomic","rootFen":"r"})",
         StartOfGame{{"A", "1", "d", "a", "l", 3600, {{"Hash", "16"}}},
                     {"B"},
                     "f",
                     {{"0-0", "g", {"e8g8", "e8", "g8", chess::Color::Black, true, "c"}}},
                     60s,
                     30s,
                     false,
                     "n",
                     "h",
                     2,
                     "atomic",
                     "r"}},
        {R"({"type":"GameStarted","player":"A"})", GameStarted{"A"}},
        {R"({"type":"Status","playerName":"A","eval":{"kind":"cp","value":0.4},"depth":1,"sd":2,"nodes":3,"nps":4,
             "eps":5,"tbhits":6,"wdl":{"win":7.5,"draw":8,"loss":9},"pv":"1.e4","pvLongSAN":"e2e4","multiPV":2})",
         Status{"A", Pawns{0.4}, 1, 2, 3, 4, 5, 6, Wdl{7.5, 8, 9}, "1.e4", "e2e4", 2}},
        {R"({"type":"PonderStatus","playerName":"A","depth":1})", PonderStatus{{.player = "A", .depth = 1}}},
        {R"({"type":"BestMove","info":{"player":"A","move":"e2e4","ponder":"e5","eval":{"kind":"mate","value":-3},
             "timeLeft":"00:00:01","moveTime":"00:00:02","nodes":3,"nps":4,"fen":"f","pv":"p","longPV":"l",
             "moveAndFen":{"shortSan":"e4"},"moveHistory":"h","move50":5,"r3":6,"piecesLeft":7,"adjDrawML":8},
             "status":{"depth":9}})",
         BestMove{{"A", "e2e4", "e5", MateIn{-3}, 1s, 2s, 3, 4, "f", "p", "l", {"e4"}, "h", 5, 6, 7, 8}, {.depth = 9}}},
        {R"({"type":"Time","player":"A","time":"00:00:90"})", ClockSet{"A", 90s}},
        {R"({"type":"Eval","player":"A","eval":{"kind":"mate","value":0}})", EvalSet{"A", MateIn{0}}},
        {R"({"type":"NNSeq","moves":[{"player":"A","sanMove":"e4","lanMove":"e2e4","nodes":1,"p":2,"q":3,"v":4,
             "e":5,"raw":"r"}]})",
         NetworkSample{{{"A", "e4", "e2e4", 1, 2, 3, 4, 5, "r"}}}},
        {R"({"type":"Info","player":"A","info":"i"})", EngineInfo{"A", "i"}},
        {R"({"type":"MessagesFromEngine","player":"A","message":"m"})", EngineMessage{"A", "m"}},
        {R"({"type":"GameSummary","summary":"s"})", GameSummary{"s"}},
        {R"({"type":"EndOfGame","result":{"player1":"A","player2":"B","result":"0-1","reason":"FL","moves":3,
             "gameTime":5000000000,"outOfOpeningEvals":[{"kind":"na"}],"timeOverrunMs":7,"detail":"d"}})",
         EndOfGame{{"A", "B", Outcome::BlackWins, Reason::TimeLoss, 3, 5'000'000'000ms, {NoEval{}}, 7ms, "d"}}}};
    for (const auto& [json, body] : cases)
        QVERIFY2(decode(json).value().body == body, json);
}

void CodecTest::theEnvelopeIsReadInAnyOrderOnAnyType() {
    const Event event =
        decode(R"({"ts":1,"rts":2,"runId":"r","seq":3,"snapshot":true,"type":"Later","source":"s","gameId":"4"})")
            .value();
    QCOMPARE(event, (Event{{"4", "s", Timestamp(1ms), Timestamp(2ms), "r", 3, true}, Unknown{"Later"}}));
    QVERIFY(!decode(R"({"type":"status"})").value().counts());
}

void CodecTest::absentNullAndWronglyTypedMembersTakeTheirDefaults() {
    QCOMPARE(bodyOf<Status>(R"({"type":"Status","playerName":5,"eval":"x","depth":"9","nodes":null,"wdl":null,
                                "multiPV":[],"pv":{},"later":{"depth":3}})"),
             Status{});
    QCOMPARE(bodyOf<StartOfGame>(R"({"type":"StartOfGame","whitePlayer":null,"openingMovesAndFen":7,
                                     "whiteTime":12,"blackTime":"soon","whiteToMove":0})"),
             StartOfGame{});
    QCOMPARE(bodyOf<EvalSet>(R"({"type":"Eval","eval":{"kind":"wdl","value":1}})"), EvalSet{});
    QCOMPARE(decode(R"({"type":"Info","gameId":1})").value().envelope.gameId, "");
}

void CodecTest::anyNumberFitsAnyNumericMember() {
    const auto status = bodyOf<Status>(R"({"type":"Status","depth":12.9,"sd":1e30,"nodes":5000000000,"tbhits":-0,
                                           "nps":903210.5,"eps":1e300,"eval":{"kind":"cp","value":1E-05}})");
    QCOMPARE(status, (Status{.eval = Pawns{1e-5},
                             .depth = 12,
                             .selectiveDepth = std::numeric_limits<int>::max(),
                             .nodes = 5'000'000'000,
                             .nps = 903210.5F,
                             .eps = std::numeric_limits<float>::max()}));
}

void CodecTest::textIsUnescaped() {
    QCOMPARE(bodyOf<GameStarted>(R"({"type":"Game\u0053tarted","player":"C\u002B\u002B \u00E9\uD834\uDD1E"})").white,
             "C++ é𝄞");
}

void CodecTest::timesHaveNoUpperBounds() {
    QCOMPARE(parseTime("30:15:00.000"), 30h + 15min);
    QCOMPARE(parseTime("100000:0:0"), 100'000h);
    QCOMPARE(parseTime("0:0:1.5"), 1500ms);
    QCOMPARE(parseTime("00:00:00.123456789012345678901234567890"), 123ms);
    QCOMPARE(parseTime("-00:00:01.250"), -1250ms);
    for (const char* text : {"", "12", "1:30", "a:b:c", "0:0:1.x", "0:-1:0", "2147483647.0:55:0", "4294967295:60:0"})
        QVERIFY2(!parseTime(text), text);
    QCOMPARE(formatTime(30h + 15min), "30:15:00.000");
    QCOMPARE(formatSpan(26h), "1.02:00:00.000");
}

void CodecTest::eachReasonHasItsCode() {
    std::string codes;
    for (int index = 1; index <= static_cast<int>(Reason::NotStarted); ++index)
        codes.append(codeOf(static_cast<Reason>(index))).append(" ");
    QCOMPARE(codes, "CM SM AM 50m R3 TB AE AU FL IM DC ST RS XX NS ");
}

void CodecTest::theTournamentObjectMayBePartlyWrong() {
    const auto start = bodyOf<StartOfTournament>(R"({"type":"StartOfTournament","tournament":{"Name":"Cup",
        "Rounds":"many","TournamentMode":"gauntlet","GauntletOptions":{"Challengers":2},
        "Adjudication":{"DrawOption":{"Enabled":false},"TBAdj":{"UseTBAdjudication":true,"TBMen":6}},
        "TimeControl":{"TimeConfigs":[{"Id":1,"Fixed":"00:01:00","Increment":"00:00:00.5000000"}]}}})");
    QCOMPARE(start.config,
             (TournamentConfig{.name = "Cup",
                               .mode = "gauntlet",
                               .gauntlet = GauntletOptions{2},
                               .adjudication = {.draw = DrawRule{false}, .tablebase = TablebaseRule{true, 6}},
                               .timeControl = {{{1, 1min, 500ms}}}}));
    QVERIFY(start.config.isGauntlet());
}

void CodecTest::theTournamentObjectHasAllThatEngineBattleReadsUnchecked() {
    const std::string line = encode({{}, EndOfTournament{}});
    for (const char* member :
         {"'DrawOption':{'Enabled':false", "'WinOption':{'Enabled':false", "'TBAdj':{", "'Opening':{",
          "'EngineDefList':[", "'TestOptions':{", "'TimeConfigs':[", "'PauseAfterRound':0"})
        SHOAL_CONTAINS(line, QString(member).replace('\'', '"'));
    const char* withRule = R"({"type":"EndOfTournament","tournament":{"Adjudication":{"WinOption":{}}}})";
    QVERIFY(bodyOf<EndOfTournament>(withRule).config.adjudication.win.enabled);
}

void CodecTest::aBadLineIsRejectedWithItsCause() {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"garbage", "not valid JSON"},
        {R"({"type":"Status","dep)", "not valid JSON"},
        {std::string(100'000, '['), "not valid JSON"},
        {"{\"type\":\"Info\",\"info\":\"\xff\"}", "not valid JSON"},
        {"[]", "not a JSON object"},
        {R"({"type":3})", "\"type\""},
        {R"({"type":"BestMove","status":{}})", "no \"info\""},
        {R"({"type":"EndOfGame","result":"1-0"})", "no \"result\""},
        {R"({"type":"GameFinished"})", "no \"result\""}};
    for (const auto& [line, cause] : cases) {
        const auto event = decode(line);
        QVERIFY2(!event && contains(event.error().message, cause), excerpt(line).c_str());
    }
}

void CodecTest::textsAndListsHaveLimits() {
    const std::string text = std::string(longestText - 1, 'x') + "éé";
    const auto move = std::get<BestMove>(decode(encode({{}, BestMove{{.player = text, .history = text}}}))->body);
    QCOMPARE(move.info.player, std::string(longestText - 1, 'x'));
    QCOMPARE(move.info.history, text);

    const std::string real = encode({{}, PairingList{std::vector<Pairing>(100'000)}});
    QCOMPARE(std::get<PairingList>(decode(real).value().body).pairings.size(), 100'000);
    const std::string hollow =
        R"({"type":"PairingList","pairings":[)" + joined(std::vector<std::string>(100'000, "{}"), ",") + "]}";
    QVERIFY(decode(hollow).error().message.starts_with("its lists are too long"));
}

void CodecTest::anEventThatIsDecodedIntoKeepsNothingOfTheLast() {
    Event event{{.gameId = "1", .sequence = 7}, Status{.player = "A", .wdl = Wdl{}, .multiPv = 2}};
    QCOMPARE(decode(R"({"type":"Status","rts":null})", event).value().count(), 1);
    QVERIFY(event == (Event{{}, Status{}}));
}

void CodecTest::linesAreCompactAndNeverSayMinusZero() {
    QCOMPARE(encode({{.gameId = "1"}, EvalSet{"A", negated(Pawns{0})}}),
             R"({"type":"Eval","player":"A","eval":{"kind":"cp","value":0.0},"gameId":"1"})");
}

SHOAL_SUITE(CodecTest);

} // namespace shoal::events

#include "codec_test.moc"
