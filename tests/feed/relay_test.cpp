#include "core/events/codec.h"
#include "tests/support/replay.h"
#include "tests/support/suite.h"

namespace shoal::events {
namespace {

std::string stamped(std::string_view json) {
    const auto stamp = [](Envelope& envelope) {
        envelope.source = "rig \"A\"";
        envelope.received = Timestamp(7ms);
    };
    Line line;
    return relay(json, stamp, line).map([&] { return line.json; }).value();
}

} // namespace

class RelayTest : public QObject {
    Q_OBJECT

private slots:
    void unknownTypesAndMembersSurviveOnOneCompactLine() {
        QCOMPARE(stamped("{ \"type\": \"Fireworks\",\n \"tokens\": [1.50, \"a b\"] }"),
                 testing::json("{'type':'Fireworks','tokens':[1.50,'a b'],'source':'rig \\'A\\'','rts':7}"));
    }

    void stampsTakeThePlaceOfEarlierOnes() {
        QCOMPARE(stamped(testing::json("{'source':'other','type':'Time','rts':null,'later':{'source':'kept'}}")),
                 testing::json("{'type':'Time','later':{'source':'kept'},'source':'rig \\'A\\'','rts':7}"));
    }

    void aStampThatStandsLastIsReplacedToo() {
        for (const char* last : {"'rts':1234567", "'rts':-1", "'rts':1.5", "'rts':{'rts':1}"}) {
            QCOMPARE(stamped(testing::json(fmt::format("{{'type':'Time','source':'rig \\'A\\'',{}}}", last))),
                     testing::json("{'type':'Time','source':'rig \\'A\\'','rts':7}"));
        }
    }

    void secretsGo_data() {
        QTest::addColumn<std::string>("json");
        QTest::newRow("start") << testing::json(
            "{'type':'StartOfTournament','tournament':{'Name':'kept','LiveFeed':{'Url':'hush'}}}");
        QTest::newRow("end") << testing::json(
            "{'type':'EndOfTournament','tournament':{'livefeed':{'Url':'hush'},'Name':'kept'}}");
        QTest::newRow("escaped") << testing::json(
            "{'type':'EndOfTournament','tournament':{'Live\\u0046eed':'hush','Name':'kept'}}");
        QTest::newRow("resume") << testing::json("{'type':'StartOfTournament','resume':['hush'],'shard':'kept'}");
        QTest::newRow("option") << testing::json(
            "{'type':'StartOfGame','whitePlayer':{'options':{'API Token':'hush','Hash':'kept'}}}");
        QTest::newRow("pairing") << testing::json(
            "{'type':'PairingList','pairings':[{'black':{'name':'kept','options':{'token':'hush'}}}]}");
        QTest::newRow("default") << testing::json(
            "{'type':'EngineStarted','engine':'kept','defaults':{'CloudTOKEN':'hush'}}");
    }

    void secretsGo() {
        QFETCH(const std::string, json);
        const std::string line = stamped(json);
        QVERIFY2(contains(line, "kept") && !contains(line, "hush"), line.c_str());
        QVERIFY(!contains(encode(decode(json).value()), "hush"));
    }

    void theLineSaysWhatItsEventSays() {
        QVERIFY(rc::check([] {
            const testing::Feed feed = testing::drawFeed();
            const Event& event = feed.events[testing::drawBetween(0, feed.events.size() - 1)];
            Envelope envelope = event.envelope;
            envelope.source = *rc::gen::element<std::string>("", "rig-1", "Šachy\n");
            envelope.sent.reset();
            envelope.sequence = *rc::gen::inRange(0, 3);
            const Line line = relay(encode(event), event, envelope);
            RC_ASSERT(line.event == (Event{envelope, event.body}));
            RC_ASSERT(decode(line.json).value() == line.event);
        }));
    }
};

SHOAL_SUITE(RelayTest);

} // namespace shoal::events

#include "relay_test.moc"
