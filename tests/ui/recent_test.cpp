#include "core/base/files.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"

#include <QTableView>

namespace shoal::ui {

class RecentTest : public testing::DeskSuite {
    Q_OBJECT

    static constexpr const char* list = "Recent files and addresses";

    bool isReading(const QString& name) {
        return !frame().inputs.empty() && frame().inputs[0].name.ends_with(name.toStdString()) &&
               frame().inputs[0].phase != feed::Health::Phase::Opening;
    }

    void watch(const QString& name) {
        m_desk->drop(fileWith(name, testing::toNdjson(testing::makeFeed({.games = 1}).events)));
        SOON(isReading(name));
    }

private slots:
    void theEmptyPageOffersWhatWasReadNewestFirst() {
        QVERIFY(!m_desk->find(list) && !m_desk->find("Open recent")->isEnabled());
        for (const char* name : {"a.ndjson", "b, <b>.ndjson", "a.ndjson"})
            watch(name);
        m_desk->drop(m_folder->filePath("absent.pgn"));
        SOON(isReading("absent.pgn"));
        restart();
        QCOMPARE(m_desk->columnOf(list, 0), (QStringList{"a.ndjson", "b, <b>.ndjson"}));

        const auto* table = m_desk->find<QTableView>(list);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 0)).center());
        SOON(isReading("b, <b>.ndjson") && m_desk->says("Test Cup"));
    }

    void theMenuOpensOneAndClearsAll() {
        watch("a.ndjson");
        watch("b.ndjson");
        m_desk->pick("Open recent", "a.ndjson · " + m_folder->path());
        SOON(isReading("a.ndjson"));
        QCOMPARE(frame().inputs.size(), 1U);

        m_desk->pick("Open recent", "Clear the list");
        restart();
        QVERIFY(!m_desk->find(list));
    }

    void anAddressIsKeptWithoutItsSecrets() {
        studio::Viewer hub;
        hub.listen("127.0.0.1:0");
        SOON(!hub.frame().inputs.empty());
        const QString place = QString::fromStdString(hub.frame().inputs[0].name);
        m_desk->type("Address of a hub or a PGN file", "http://hidden:hidden@" + place + "/?key=hidden");
        QTest::keyClick(m_desk->find("Address of a hub or a PGN file"), Qt::Key_Return);
        SOON_EQUAL(m_desk->columnOf(list, 0), QStringList("http://" + place + "/"));

        restart();
        const std::string settings = readFile(m_folder->filePath("config/settings.ini"), 1 << 20).value_or("");
        QVERIFY(contains(settings, place.toStdString()) && !contains(settings, "hidden"));
    }
};

SHOAL_SUITE(RecentTest, QApplication);

} // namespace shoal::ui

#include "recent_test.moc"
