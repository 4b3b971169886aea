#include "tests/fuzz/target.h"
#include "tests/support/soak.h"
#include "tests/support/suite.h"

namespace shoal::fuzz {

/// The fuzz targets without libFuzzer, on seeds that the dice have damaged.
class MutationsTest : public QObject {
    Q_OBJECT

    static void damage(std::string& text, testing::Dice& dice) {
        const int size = static_cast<int>(text.size());
        const int place = dice.below(size + 1);
        if (dice.oneIn(2))
            stretchNumber(text, place, dice.below(1000));
        else if (dice.oneIn(2))
            text.replace(place, dice.below(3), text.substr(dice.below(size + 1), dice.below(12)));
        else
            text.replace(place, 1, 1, static_cast<char>(dice.below(256)));
    }

private slots:
    void keepEveryPromise_data() {
        QTest::addColumn<int>("target");
        for (int index = 0; index < std::ssize(targets); ++index)
            QTest::newRow(std::string(targets[index]->name).c_str()) << index;
    }

    void keepEveryPromise() {
        QFETCH(int, target);
        testing::Dice dice;
        const std::vector<std::string> seeds = targets[target]->seeds();
        QVERIFY(!seeds.empty());
        for (int round = 0; round < testing::rounds(2'000, 200'000); ++round) {
            std::string text = dice.pick(seeds);
            for (int count = dice.below(4); count > 0; --count)
                damage(text, dice);
            targets[target]->feed(text);
        }
    }
};

SHOAL_SUITE(MutationsTest);

} // namespace shoal::fuzz

#include "mutations_soak_test.moc"
