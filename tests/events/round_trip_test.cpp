#include "core/events/codec.h"
#include "core/events/schema.h"
#include "tests/support/feeds.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <rapidcheck.h>

#include <cmath>
#include <random>

namespace shoal::events {
namespace {

/// Gives every member that the wire has a random value.
class Filler {
public:
    explicit Filler(unsigned seed) : m_random(seed) {}

    template <std::size_t Index = 1>
    Event eventOfType(std::size_t type) {
        if constexpr (Index + 1 < std::variant_size_v<Body>) {
            if (type != Index)
                return eventOfType<Index + 1>(type);
        }
        Event event;
        fillMembers(event.envelope);
        fillMembers(event.body.emplace<Index>());
        return event;
    }

private:
    std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(m_random() % limit); }
    /// Of any size up to so many bits, and either sign.
    std::int64_t sized(int bits) { return below(std::int64_t{2} << below(bits)) * (below(4) == 0 ? -1 : 1); }

    void fill(bool& flag) { flag = below(2) == 0; }
    void fill(int& number) { number = static_cast<int>(sized(31)); }
    void fill(std::int64_t& number) { number = sized(53); }
    void fill(double& number) { number = std::ldexp(sized(53), static_cast<int>(below(100) - 80)); }
    void fill(float& number) { number = static_cast<float>(std::ldexp(sized(24), static_cast<int>(below(60) - 30))); }
    void fill(Duration& time) { time = Duration(sized(42)); }
    void fill(Timestamp& stamp) { stamp = Timestamp(Duration(sized(45))); }
    void fill(Outcome& outcome) { outcome = static_cast<Outcome>(below(4)); }
    void fill(Reason& reason) { reason = static_cast<Reason>(below(static_cast<int>(Reason::NotStarted) + 1)); }

    void fill(std::string& text) {
        const std::array<std::string, 10> parts{"a", " ", "\"", "\\", "\n", {'\0'}, "\x7f", "é", "♞", "𝄞"};
        for (auto left = below(6); left > 0; --left)
            text += parts[below(parts.size())];
    }

    void fill(Eval& eval) {
        if (below(2) == 0)
            fill(eval.emplace<Pawns>().value);
        else if (below(2) == 0)
            fill(eval.emplace<MateIn>().moves);
    }

    void fill(EngineOptions::value_type& option) {
        fill(option.first);
        fill(option.second);
    }

    template <schema::Enumeration Enum>
    void fill(Enum& value) {
        value = static_cast<Enum>(below(schema::names<Enum>.size()));
    }

    template <typename T>
    void fill(std::optional<T>& maybe) {
        if (below(3) != 0)
            fill(maybe.emplace());
    }

    template <typename T>
    void fill(std::vector<T>& items) {
        for (auto left = below(3); left > 0; --left)
            fill(items.emplace_back());
    }

    template <schema::Object T>
    void fill(T& object) {
        fillMembers(object);
    }

    template <typename T>
    void fillMembers(T& object) {
        std::apply([&](const auto&... each) { (this->fill(object.*each.member), ...); }, schema::fields<T>);
    }

    std::mt19937_64 m_random;
};

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void decodingWhatWasEncodedGivesItBack() {
        QVERIFY(rc::check([] {
            Filler filler(*rc::gen::arbitrary<unsigned>());
            for (std::size_t type = 1; type < std::variant_size_v<Body>; ++type) {
                const Event event = filler.eventOfType(type);
                const std::string line = encode(event);
                const auto decoded = decode(line);
                RC_ASSERT(decoded.has_value());
                RC_ASSERT(encode(*decoded) == line);
                RC_ASSERT(*decoded == event);
                RC_ASSERT(!contains(line, '\n'));
                RC_ASSERT(QJsonDocument::fromJson(QByteArray::fromStdString(line)).isObject());
            }
        }));
    }

    void aRealisticFeedSurvives() {
        for (const Event& event : testing::makeFeed({.sources = 2, .stamped = true}).events)
            QVERIFY2(decode(encode(event)).value() == event, encode(event).c_str());
    }
};

SHOAL_SUITE(RoundTripTest);

} // namespace shoal::events

#include "round_trip_test.moc"
