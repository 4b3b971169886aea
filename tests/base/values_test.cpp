#include "core/base/backoff.h"
#include "core/base/json_writer.h"
#include "core/base/secret.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>

namespace shoal {

static_assert(!fmt::is_formattable<Secret>::value && !std::is_convertible_v<Secret, std::string_view>);

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void aBackoffDoublesUpToItsCapAndStartsAgain() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Backoff backoff(1s, 30s, seed);
            for (int round = 0; round < 2; ++round, backoff.reset()) {
                for (const Duration range : {1s, 2s, 4s, 8s, 16s, 30s, 30s}) {
                    const Duration wait = backoff.next();
                    RC_ASSERT(wait >= range / 2 && wait <= range);
                }
            }
        }));
    }

    void clientsDoNotReturnInStep() {
        std::set<Duration> waits;
        for (std::uint32_t seed = 1; seed <= 20; ++seed)
            waits.insert(Backoff(10s, 10s, seed).next());
        QVERIFY(waits.size() > 15);
    }

    void aSecretIsHiddenWhereverItStands() {
        QCOMPARE(Secret("abc").hiddenIn("abc/variants/abcabc?ab"), "***/variants/******?ab");
        QCOMPARE(Secret("*").hiddenIn("a*b"), "a***b");
        QCOMPARE(Secret().hiddenIn("text"), "text");
    }

    void jsonIsEscapedAndHasNoInfinity() {
        JsonWriter json;
        json.object([&] {
            json.key("text").value("a\n♞");
            json.key("none").value(std::optional<int>());
            json.key("floats").array(std::array{0.4F, -0.0F, INFINITY, NAN});
            json.key("large").value(5000000000);
        });
        QCOMPARE(json.take(), R"({"text":"a\n♞","none":null,"floats":[0.4,0,null,null],"large":5000000000})");
        json.value(true);
        QCOMPARE(json.take(), "true");
    }
};

SHOAL_SUITE(ValuesTest);

} // namespace shoal

#include "values_test.moc"
