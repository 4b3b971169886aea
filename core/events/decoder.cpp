#include "core/events/codec.h"
#include "core/events/schema.h"
#include "core/events/time_text.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <cstring>

namespace shoal::events {
namespace {

using namespace schema;
using Json = simdjson::dom::element;

/// Each `read` leaves its target alone and gives false when the JSON has the wrong type. The most frequent are
/// flattened, since g++ stops inlining simdjson's accessors in a file of this size.
class Reader {
public:
    /// Three bytes of JSON can stand for an item of hundreds.
    explicit Reader(std::size_t jsonBytes) : m_listBytes(std::clamp<std::size_t>(32 * jsonBytes, 1 << 20, 128 << 20)) {}

    bool hasOverflowed() const { return m_hasOverflowed; }

    static bool read(Json json, bool& flag, Plain) { return json.get(flag) == simdjson::SUCCESS; }
    [[gnu::flatten]] static bool read(Json json, double& number, Plain) {
        return json.get(number) == simdjson::SUCCESS;
    }

    static bool read(Json json, float& number, Plain) {
        constexpr double largest = std::numeric_limits<float>::max();
        double value = number;
        const bool fits = read(json, value, {});
        number = static_cast<float>(std::clamp(value, -largest, largest));
        return fits;
    }

    /// Fractions are cut off. The range is symmetric, so that a value can be negated.
    template <std::signed_integral Integer>
    [[gnu::flatten]] static bool read(Json json, Integer& number, Plain) {
        constexpr auto largest = std::min<std::int64_t>(std::numeric_limits<Integer>::max(), std::int64_t{1} << 53);
        double value = 0;
        if (!read(json, value, {}))
            return false;
        number = static_cast<Integer>(std::clamp<double>(value, -largest, largest));
        return true;
    }

    static bool readText(Json json, const auto& take) {
        std::string_view text;
        if (json.get(text) != simdjson::SUCCESS)
            return false;
        take(text);
        return true;
    }

    [[gnu::flatten]] static bool read(Json json, std::string& target, Plain) {
        return readText(json, [&](std::string_view text) { target = cutShort(text, longestText); });
    }

    static bool read(Json json, std::string& target, Whole) {
        return readText(json, [&](std::string_view text) { target = text; });
    }

    static bool read(Json json, Outcome& outcome, Plain) {
        return readText(json, [&](std::string_view text) { outcome = parseOutcome(text); });
    }

    static bool read(Json json, Reason& reason, Plain) {
        return readText(json, [&](std::string_view text) { reason = parseReason(text); });
    }

    template <Enumeration Enum>
    static bool read(Json json, Enum& value, Plain) {
        const auto* found = names<Enum>.end();
        readText(json, [&](std::string_view text) { found = std::ranges::find(names<Enum>, text); });
        if (found != names<Enum>.end())
            value = static_cast<Enum>(found - names<Enum>.begin());
        return found != names<Enum>.end();
    }

    static bool read(Json json, Duration& time, Plain) {
        return readText(json, [&](std::string_view text) { time = parseTime(text).value_or(0ms); });
    }

    static bool read(Json json, Duration& span, AsSpan) { return read(json, span, Plain{}); }

    static bool read(Json json, Duration& time, AsMilliseconds) {
        std::int64_t count = time.count();
        const bool fits = read(json, count, {});
        time = Duration(count);
        return fits;
    }

    static bool read(Json json, Timestamp& stamp, Plain) {
        Duration sinceEpoch = stamp.time_since_epoch();
        const bool fits = read(json, sinceEpoch, AsMilliseconds{});
        stamp = Timestamp(sinceEpoch);
        return fits;
    }

    [[gnu::flatten]] static bool read(Json json, Eval& eval, Plain) {
        std::string_view kind;
        Json value;
        if (json["kind"].get(kind) != simdjson::SUCCESS || json["value"].get(value) != simdjson::SUCCESS)
            return json.is_object();
        if (Pawns pawns; kind == "cp" && read(value, pawns.value, {}))
            eval = pawns;
        else if (MateIn mate; kind == "mate" && read(value, mate.moves, {}))
            eval = mate;
        return true;
    }

    bool read(Json json, EngineOptions& options, Plain) {
        simdjson::dom::object object;
        if (json.get(object) != simdjson::SUCCESS || !makeRoom(options, object.size()))
            return false;
        for (const auto [name, value] : object) {
            if (namesSecret(name))
                continue;
            std::string& text = options.emplace_back(name, "").second;
            if (bool flag = false; read(value, flag, {}))
                text = flag ? "True" : "False";
            else if (double number = 0; read(value, number, {}))
                text = fmt::to_string(number);
            else
                read(value, text, Plain{});
        }
        return true;
    }

    template <typename T>
    bool read(Json json, std::optional<T>& maybe, auto style) {
        T value{};
        const bool fits = read(json, value, style);
        if (fits)
            maybe = std::move(value);
        return fits;
    }

    template <typename T>
    bool read(Json json, std::vector<T>& items, auto style) {
        simdjson::dom::array array;
        if (json.get(array) != simdjson::SUCCESS || !makeRoom(items, array.size()))
            return false;
        for (const Json item : array) {
            if (!read(item, items.emplace_back(), style))
                items.pop_back();
        }
        return true;
    }

    template <Object T>
    bool read(Json json, T& target, Plain) {
        simdjson::dom::object object;
        if (json.get(object) != simdjson::SUCCESS)
            return false;
        for (const auto [name, value] : object)
            readMember(name, value, target);
        return true;
    }

    template <Object T>
    bool read(Json json, T& target, Afresh) {
        if (json.is_object())
            target = {};
        return read(json, target, Plain{});
    }

    /// Gives the member's place, if the type has it. The index makes each name a constant, which memcmp compares
    /// inline.
    template <typename T, std::size_t Index = 0>
    std::optional<std::size_t> readMember(std::string_view name, Json json, T& target) {
        if constexpr (Index < std::tuple_size_v<decltype(fields<T>)>) {
            constexpr auto each = std::get<Index>(fields<T>);
            if (name.size() != each.name.size() || std::memcmp(name.begin(), each.name.begin(), each.name.size()) != 0)
                return readMember<T, Index + 1>(name, json, target);
            read(json, target.*each.member, each.style);
            return Index;
        }
        return std::nullopt;
    }

private:
    template <typename T>
    bool makeRoom(std::vector<T>& list, std::size_t items) {
        m_hasOverflowed |= items > m_listBytes / sizeof(T);
        if (m_hasOverflowed)
            return false;
        m_listBytes -= items * sizeof(T);
        list.clear();
        list.reserve(items);
        return true;
    }

    std::size_t m_listBytes;
    bool m_hasOverflowed = false;
};

template <typename T>
Result<> checkRequired(simdjson::dom::object object) {
    Result<> result;
    [[maybe_unused]] const auto check = [&](const auto& each) {
        if (std::same_as<decltype(each.style), Required> && !object[each.name].is_object())
            result = fail("a {} event has no \"{}\" object", typeName<T>, each.name);
    };
    std::apply([&](const auto&... each) { (check(each), ...); }, fields<T>);
    return result;
}

/// Assigning to a body of the same type keeps the memory of its texts.
template <typename T>
Result<NamedMembers> readBody(Reader& reader, simdjson::dom::object object, Event& event) {
    static const T blank{};
    static const Envelope noEnvelope;
    event.envelope = noEnvelope;
    T& body = std::get<T>(event.body = blank);
    NamedMembers named;
    for (const auto [name, value] : object) {
        if (reader.readMember(name, value, body))
            continue;
        if (const auto place = reader.readMember(name, value, event.envelope))
            named[*place] = true;
    }
    if (reader.hasOverflowed())
        return fail("its lists are too long: they may take 32 times its size in memory, and at most 128 MiB");
    return checkRequired<T>(object).map([named] { return named; });
}

template <std::size_t Index = 1>
Result<NamedMembers> readEvent(std::string_view type, Reader& reader, simdjson::dom::object object, Event& event) {
    if constexpr (Index == std::variant_size_v<Body>) {
        const Result<NamedMembers> named = readBody<Unknown>(reader, object, event);
        event.body = Unknown{std::string(cutShort(type, longestText))};
        return named;
    } else if (type == typeName<std::variant_alternative_t<Index, Body>>) {
        return readBody<std::variant_alternative_t<Index, Body>>(reader, object, event);
    } else {
        return readEvent<Index + 1>(type, reader, object, event);
    }
}

} // namespace

Result<NamedMembers> decode(std::string_view json, Event& event) {
    constexpr std::size_t usualBytes = 1 << 20;
    thread_local simdjson::dom::parser usualParser;
    // A parser keeps a dozen times the memory of the largest text that it has seen.
    const auto ownParser = json.size() > usualBytes ? std::make_unique<simdjson::dom::parser>() : nullptr;
    Json root;
    if (const auto error = (ownParser ? *ownParser : usualParser).parse(json.data(), json.size()).get(root))
        return fail("it is not valid JSON ({})", simdjson::error_message(error));
    simdjson::dom::object object;
    std::string_view type;
    if (root.get(object) != simdjson::SUCCESS || object["type"].get(type) != simdjson::SUCCESS)
        return fail("it is not a JSON object with a \"type\"");
    Reader reader(json.size());
    return readEvent(type, reader, object, event);
}

Result<Event> decode(std::string_view json) {
    Result<Event> event;
    if (const auto read = decode(json, *event); !read)
        event = failureOf(read);
    return event;
}

} // namespace shoal::events
