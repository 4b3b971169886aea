#include "core/feed/file_reader.h"
#include "tests/support/replay.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <sys/stat.h>
#include <zlib.h>

namespace shoal::feed {
namespace {

using namespace testing;

/// All that can be had now. A rewrite takes two looks.
std::vector<events::Event> drain(FileReader& reader) {
    std::vector<events::Event> events;
    for (int look = 0; look < 2; ++look) {
        while (const FileReader::Entry* entry = reader.next())
            events.push_back(entry->event);
    }
    return events;
}

std::string failureOfReading(const QString& path) {
    FileReader reader(path, Reading::Whole);
    drain(reader);
    return reader.failure().value_or(Error()).message;
}

void compress(const ScratchFile& file, std::string_view text) {
    gzFile output = gzopen(QFile::encodeName(file.path()).constData(), "wb");
    gzfwrite(text.begin(), 1, text.size(), output);
    gzclose(output);
}

} // namespace

class FileReaderTest : public QObject {
    Q_OBJECT

    const Feed m_feed = makeFeed();
    const std::string m_text = toNdjson(m_feed.events);

private slots:
    void readsPlainAndCompressedFilesOfAnyName() {
        const ScratchFile plain(trimmed(m_text));
        const ScratchFile compressed;
        compress(compressed, m_text);
        for (const Reading reading : {Reading::Whole, Reading::Following}) {
            for (const QString& path : {plain.path(), compressed.path()}) {
                FileReader reader(path, reading);
                QVERIFY(drain(reader) == m_feed.events);
                QVERIFY(!reader.failure());
            }
        }
    }

    void readsUtf16HoweverItIsCutOrCompressed() {
        const std::vector<events::Event> events{{{.source = "Šachy 🐟"}, events::RoundStarted{"1"}}, m_feed.events[1]};
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            const std::string text = QByteArray(encoder(QString::fromStdString(toNdjson(events)))).toStdString();
            const ScratchFile file;
            file.write("");
            FileReader growing(file.path(), Reading::Following);
            std::vector<events::Event> read;
            for (const char byte : text) {
                file.append({&byte, 1});
                std::ranges::move(drain(growing), std::back_inserter(read));
            }
            QVERIFY(read == events);
            QVERIFY(!growing.isPlainRecording());
            compress(file, text);
            FileReader compressed(file.path(), Reading::Whole);
            QVERIFY(drain(compressed) == events);
        }
    }

    void followsGzipThroughAPipeWhoseWriterComesLater() {
        const ScratchFile packed;
        compress(packed, toNdjson(std::span(m_feed.events).first(20)));
        const ScratchFile pipe;
        QCOMPARE(mkfifo(QFile::encodeName(pipe.path()).constData(), 0600), 0);
        FileReader reader(pipe.path(), Reading::Following);
        QVERIFY(drain(reader).empty());
        QFile writer(pipe.path());
        QVERIFY(writer.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        for (int member = 0; member < 2; ++member) {
            writer.write(QByteArray::fromStdString(packed.read()));
            QCOMPARE(drain(reader).size(), 20);
        }
        writer.close();
        QVERIFY(drain(reader).empty() && reader.hasEnded() && !reader.failure());
    }

    void aBadLineIsNamedAndCostsNothingElse() {
        const ScratchFile file(json("Feed of Monday\n\n{'type':'BestMove'}\n") + m_text + json("{'type':'Sta"));
        FileReader reader(file.path(), Reading::Whole);
        QVERIFY(drain(reader) == m_feed.events);
        QCOMPARE(reader.rejections().count, 3);
        QVERIFY(reader.rejections().named[0].starts_with("line 1: it is not valid JSON"));
        QCOMPARE(reader.rejections().named[1], "line 3: a BestMove event has no \"info\" object");
    }

    void aGzipBombIsGivenUp() {
        const ScratchFile file;
        compress(file, m_text.substr(0, m_text.find('\n') + 1) + std::string(70 << 20, ' '));
        QVERIFY(failureOfReading(file.path()).ends_with("more than the limit of 500 times its size"));
    }

    void aCutOffGzipFileKeepsItsStartAndSaysSo() {
        const ScratchFile file;
        compress(file, m_text);
        QFile::resize(file.path(), std::ssize(file.read()) / 2);
        for (const Reading reading : {Reading::Whole, Reading::Following}) {
            FileReader reader(file.path(), reading);
            QVERIFY(drain(reader).size() > m_feed.events.size() / 3);
            QVERIFY(reader.failure().value().message.ends_with(": unexpected end of file"));
        }
    }

    void whatIsNoFeedIsAnError() {
        const ScratchFile file;
        QVERIFY(failureOfReading(file.path()).ends_with("Šachy feed: No such file or directory"));
        file.write("");
        QVERIFY(failureOfReading(file.path()).ends_with("it holds no events and no games"));
        file.write(json("{'type':'log','text':'Started'}\n"));
        QVERIFY(failureOfReading(file.path()).ends_with("it holds no events and no games"));
        file.write(json("[\n{'type':'Time'},\n"));
        QVERIFY(failureOfReading(file.path()).ends_with("a feed has one whole event a line"));
        file.write("name,points\nEngine A,3\n");
        QVERIFY(contains(failureOfReading(file.path()), "it is neither a feed nor PGN; line 1: "));
        file.write("junk\n");
        FileReader follower(file.path(), Reading::Following);
        QVERIFY(drain(follower).empty() && follower.failure());
        file.write("{\"type\":\"ShoalRecording\",\"version\":2}\n" + m_text);
        QVERIFY(failureOfReading(file.path()).ends_with("version 2, which needs a newer Shoal"));
    }

    void aGrowingFileGivesEachEventOnceHoweverItIsCut() {
        QVERIFY(rc::check([] {
            const Feed feed = drawFeed();
            const std::string text = toNdjson(feed.events);
            const ScratchFile file;
            file.write("");
            FileReader reader(file.path(), Reading::Following);
            std::vector<events::Event> events;
            for (std::size_t done = 0, size = 0; done < text.size(); done += size) {
                size = drawBetween(1, done == 0 ? 50 : 20'000);
                file.append(text.substr(done, size));
                std::ranges::move(drain(reader), std::back_inserter(events));
            }
            RC_ASSERT(events == feed.events);
            RC_ASSERT(reader.rejections().count == 0);
        }));
    }

    void aTruncatedOrReplacedFileIsReadFromItsStart() {
        const ScratchFile file(m_text);
        FileReader reader(file.path(), Reading::Following);
        QCOMPARE(drain(reader).size(), m_feed.events.size());

        const Feed longer = makeFeed({.seed = 2, .games = 20});
        file.write(toNdjson(longer.events));
        QVERIFY(drain(reader) == longer.events);

        QFile::remove(file.path());
        QVERIFY(drain(reader).empty());
        file.write(m_text);
        QVERIFY(drain(reader) == m_feed.events);
    }

    void aFileReplacedByALongerCopyGivesOnlyWhatIsNew() {
        const std::span events(m_feed.events);
        const ScratchFile file(toNdjson(events.first(100)));
        FileReader reader(file.path(), Reading::Following);
        QCOMPARE(drain(reader).size(), 100);
        QFile::remove(file.path());
        file.write(m_text);
        QVERIFY(std::ranges::equal(drain(reader), events.subspan(100)));
    }

    void aRewrittenPgnGivesOnlyItsNewMoves() {
        const ScratchFile file("[White \"A\"]\n[Black \"B\"]\n[Result \"*\"]\n\n1. f3 e5 *\n");
        FileReader reader(file.path(), Reading::Following);
        state::State state = stateAfter(drain(reader));
        QCOMPARE(state.moves(), 2);
        file.write("[White \"A\"]\n[Black \"B\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
        state = stateAfter(drain(reader), state);
        QCOMPARE(state.moves(), 4);
        QCOMPARE(pointsIn(state), (std::map<std::string, double>{{"A", 0}, {"B", 1}}));
    }
};

SHOAL_SUITE(FileReaderTest);

} // namespace shoal::feed

#include "file_reader_test.moc"
