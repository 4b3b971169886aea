#include "core/feed/recording.h"
#include "tests/support/replay.h"
#include "tests/support/suite.h"

namespace shoal::feed {

using namespace testing;

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void startsWithItsVersion() {
        const ScratchFile file;
        QVERIFY(openRecording(file.path()));
        QVERIFY(openRecording(file.path()));
        QCOMPARE(file.read(), "{\"type\":\"ShoalRecording\",\"version\":1,\"gameId\":\"\"}\n");
    }

    void aTornLastLineIsEndedAndCostsOnlyItself() {
        const Feed feed = makeFeed();
        const std::span events(feed.events);
        const ScratchFile file(toNdjson(events.first(50)) + testing::json("{'type':'Best"));
        for (const auto more : {events.subspan(50), events.last(0)}) {
            Timeline timeline;
            QCOMPARE(record(timeline, file.path()).value().count, 1);
            QVERIFY(timeline.append(toLines(more)));
            QVERIFY(timeline.head() == stateAfter(events));
            QVERIFY(timeline.wholeGame(state::GameId{0}));
        }
    }

    void otherFilesAreLeftAlone() {
        for (const std::string_view text : {"Dear diary,\n", "no line end", "[Event \"Cup\"]\n\n1. e4 *\n"}) {
            const ScratchFile file(text);
            QVERIFY(openRecording(file.path()).error().message.ends_with("Record to another file"));
            QCOMPARE(file.read(), std::string(text));
        }
    }

    void hasOneWriterAtATime() {
        const ScratchFile file;
        const auto first = openRecording(file.path());
        QVERIFY(openRecording(file.path()).error().message.ends_with("another Shoal is recording to it"));
        QCOMPARE(QFileInfo(file.path()).dir().entryList(QDir::Files).size(), 1); // No lock that a kill would leave.
    }

    void secretsInAnAdoptedFileAreNotPassedOn() {
        const ScratchFile file(
            testing::json("{'type':'StartOfTournament','tournament':{'Name':'Open','LiveFeed':{'Token':'hush'}}}"));
        const ScratchFile copy;
        Timeline timeline;
        QVERIFY(record(timeline, file.path()));
        QVERIFY(QCoro::waitFor(save(&timeline, copy.path())));
        QCOMPARE(copy.read(),
                 recordingHeader() + testing::json("{'type':'StartOfTournament','tournament':{'Name':'Open'}}") + '\n');
    }
};

SHOAL_SUITE(RecordingTest);

} // namespace shoal::feed

#include "recording_test.moc"
