#include "core/events/relay.h"

#include "core/base/json_writer.h"
#include "core/events/codec.h"
#include "core/events/schema.h"

#include <QtGlobal>

#include <simdjson.h>

namespace shoal::events {
namespace {

bool mayHoldSecrets(const Body& body) {
    return std::holds_alternative<StartOfTournament>(body) || std::holds_alternative<EndOfTournament>(body) ||
           std::holds_alternative<StartOfGame>(body) || std::holds_alternative<PairingList>(body) ||
           std::holds_alternative<EngineStarted>(body);
}

/// The envelope's members that have changed and that the text seems to have already.
std::vector<std::string_view> outdatedMembers(std::string_view json, const Envelope& before, const Envelope& after) {
    static const Envelope absent;
    std::vector<std::string_view> names;
    const auto check = [&](const auto& each) {
        const auto& value = before.*each.member;
        if (value != after.*each.member && (value != absent.*each.member || contains(json, each.name)))
            names.push_back(each.name);
    };
    std::apply([&](const auto&... each) { (check(each), ...); }, schema::fields<Envelope>);
    return names;
}

/// Copies an event's JSON, without some of its members.
class Scrubber {
public:
    std::string copy(std::string_view json, std::span<const std::string_view> outdated, bool hidesSecrets) {
        const simdjson::dom::object event = m_parser.parse(json.data(), json.size());
        m_json.object([&] {
            for (const auto [name, value] : event) {
                if (std::ranges::count(outdated, name) > 0 || (hidesSecrets && name == "resume"))
                    continue;
                m_json.key(name);
                hidesSecrets ? scrub(value, holdsSettings(name)) : m_json.raw(simdjson::minify(value));
            }
        });
        return m_json.take();
    }

private:
    static bool holdsSettings(std::string_view name) {
        return name == "tournament" || name == "options" || name == "defaults";
    }

    // NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth.
    void scrub(simdjson::dom::element value, bool inSettings) {
        if (value.is_array())
            return m_json.array(simdjson::dom::array(value), [&](auto item) { scrub(item, inSettings); });
        if (!value.is_object())
            return m_json.raw(simdjson::minify(value));
        m_json.object([&] {
            for (const auto [name, member] : simdjson::dom::object(value)) {
                if (inSettings && (namesSecret(name) || equalIgnoringCase(name, "LiveFeed")))
                    continue;
                m_json.key(name);
                scrub(member, inSettings || holdsSettings(name));
            }
        });
    }

    simdjson::dom::parser m_parser;
    JsonWriter m_json;
};

std::string compact(std::string_view json, std::size_t spareBytes) {
    std::string text(json.size() + spareBytes + simdjson::SIMDJSON_PADDING, '\0');
    std::size_t size = 0;
    [[maybe_unused]] const auto error = simdjson::minify(json.data(), json.size(), text.data(), size);
    Q_ASSERT(!error); // It has been decoded.
    text.resize(size);
    return text;
}

} // namespace

Line toLine(Event event) {
    const std::string json = encode(event);
    Envelope same = event.envelope;
    return relay(json, std::move(event), std::move(same));
}

Line relay(std::string_view json, Event event, Envelope amended) {
    thread_local Scrubber scrubber;
    const std::vector<std::string_view> outdated = outdatedMembers(json, event.envelope, amended);
    const std::string changes = encodeChanges(event.envelope, amended);
    const bool hidesSecrets = mayHoldSecrets(event.body);
    std::string text =
        hidesSecrets || !outdated.empty() ? scrubber.copy(json, outdated, hidesSecrets) : compact(json, changes.size());
    if (changes != "{}") {
        text.back() = ',';
        text.append(changes, 1);
    }
    event.envelope = std::move(amended);
    return {std::move(event), std::move(text)};
}

std::optional<std::vector<std::string>> splitDocument(std::string_view json) {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    if (parser.parse(json.data(), json.size()).get(root) != simdjson::SUCCESS)
        return std::nullopt;
    if (!root.is_array())
        return std::vector{simdjson::minify(root)};
    std::vector<std::string> values;
    for (const simdjson::dom::element value : simdjson::dom::array(root))
        values.push_back(simdjson::minify(value));
    return values;
}

} // namespace shoal::events
