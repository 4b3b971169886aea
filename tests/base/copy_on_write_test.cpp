#include "core/base/copy_on_write.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace shoal {

class CopyOnWriteTest : public QObject {
    Q_OBJECT

private slots:
    void aCopySharesUntilItIsEdited() {
        const Shared<std::string> original("before");
        Shared<std::string> copy = original;
        QVERIFY(copy.isSameAs(original));
        copy.edit() = "after";
        QVERIFY(!copy.isSameAs(original) && copy != original);
        QCOMPARE(*original, "before");
        copy.edit() = "before";
        QVERIFY(copy == original);
    }

    void editingAListCopiesOneChunk() {
        SharedList<int, 4> original;
        for (int item = 0; item < 12; ++item)
            original.append(item);
        SharedList<int, 4> copy = original;
        copy.edit(5) = -1;
        for (int index = 0; index < 12; ++index)
            QCOMPARE(&copy[index] == &original[index], index / 4 != 1);
    }

    void releasedChunksAreSkippedAndTheRestKeepTheirIndices() {
        SharedList<int, 2> list;
        for (int item = 0; item < 9; ++item)
            list.append(item);
        const SharedList<int, 2> before = list;
        list.release([](int index) { return index != 3; });
        list.append(9);
        std::vector<int> left;
        std::ranges::copy(list, std::back_inserter(left));
        QCOMPARE(left, (std::vector{2, 3, 8, 9}));
        QVERIFY(!list.find(-1) && !list.find(1) && list.find(3) == &list[3] && !list.find(10));
        QCOMPARE(before[1], 1);
    }

    void everySnapshotOfAListKeepsItsItems() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& steps) {
            SharedList<int, 4> list;
            std::vector<int> model;
            std::vector<std::pair<SharedList<int, 4>, std::vector<int>>> snapshots;
            for (const int step : steps) {
                if (step % 3 == 0 && !list.empty())
                    list.edit(step % list.size()) = model[step % model.size()] = -step;
                else
                    list.append(model.emplace_back(step));
                snapshots.emplace_back(list, model);
            }
            for (const auto& [snapshot, items] : snapshots)
                RC_ASSERT(std::ranges::equal(snapshot, items));
        }));
    }

    void everySnapshotOfAMapKeepsItsEntries() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& keys) {
            using Map = SharedMap<int, int, std::hash<int>>;
            Map map;
            std::map<int, int> model;
            std::vector<std::pair<Map, std::map<int, int>>> snapshots;
            for (const int key : keys) {
                RC_ASSERT(map.edit(key) == model[key]);
                map.edit(key) = ++model[key];
                snapshots.emplace_back(map, model);
            }
            for (const auto& [snapshot, counts] : snapshots) {
                RC_ASSERT(snapshot.entries().size() == std::ssize(counts));
                for (const auto& [key, count] : snapshot.entries())
                    RC_ASSERT(counts.at(key) == count);
            }
        }));
    }
};

SHOAL_SUITE(CopyOnWriteTest);

} // namespace shoal

#include "copy_on_write_test.moc"
