#include "core/events/relay.h"

#include "core/base/json_writer.h"
#include "core/events/codec.h"
#include "core/events/schema.h"

#include <QtGlobal>

#include <simdjson.h>

#include <cstring>

namespace shoal::events {
namespace {

bool mayHoldSecrets(const Body& body) {
    return std::holds_alternative<StartOfTournament>(body) || std::holds_alternative<EndOfTournament>(body) ||
           std::holds_alternative<StartOfGame>(body) || std::holds_alternative<PairingList>(body) ||
           std::holds_alternative<EngineStarted>(body);
}

/// strstr is several times quicker than std::string's search, which stops at each first letter.
bool seemsToHave(const std::string& compactJson, std::string_view member) {
    return std::strstr(compactJson.c_str(), std::string(member).append("\":").c_str()) != nullptr;
}

/// The envelope's members that have changed and that the text seems to have already.
std::vector<std::string_view> outdatedMembers(const std::string& json, const Envelope& before, const Envelope& after) {
    static const Envelope absent;
    std::vector<std::string_view> names;
    const auto check = [&](const auto& each) {
        const auto& value = before.*each.member;
        if (value != after.*each.member && (value != absent.*each.member || seemsToHave(json, each.name)))
            names.push_back(each.name);
    };
    std::apply([&](const auto&... each) { (check(each), ...); }, schema::fields<Envelope>);
    return names;
}

/// The members that have changed, as a JSON object. The lines of a batch mostly have the same.
const std::string& changesBetween(const Envelope& before, const Envelope& after) {
    thread_local std::pair<Envelope, std::string> last{{}, "{}"};
    Envelope changed;
    const auto note = [&](const auto& each) {
        if (before.*each.member != after.*each.member)
            changed.*each.member = after.*each.member;
    };
    std::apply([&](const auto&... each) { (note(each), ...); }, schema::fields<Envelope>);
    if (changed != last.first)
        last = {changed, encodeChanges({}, changed)};
    return last.second;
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

    /// The parser limits the depth.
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

void compact(std::string_view json, std::string& text) {
    text.resize(json.size() + simdjson::SIMDJSON_PADDING);
    std::size_t size = 0;
    [[maybe_unused]] const auto error = simdjson::minify(json.data(), json.size(), text.data(), size);
    Q_ASSERT(!error); // It has been decoded.
    text.resize(size);
}

} // namespace

Line toLine(Event event) {
    const std::string json = encode(event);
    Envelope same = event.envelope;
    return relay(json, std::move(event), std::move(same));
}

Line relay(std::string_view json, Event event, Envelope amended) {
    Line line{std::move(event)};
    relay(json, line, std::move(amended));
    return line;
}

void relay(std::string_view json, Line& line, Envelope amended) {
    thread_local Scrubber scrubber;
    Envelope& envelope = line.event.envelope;
    compact(json, line.json);
    const std::vector<std::string_view> outdated = outdatedMembers(line.json, envelope, amended);
    if (const bool hidesSecrets = mayHoldSecrets(line.event.body); hidesSecrets || !outdated.empty())
        line.json = scrubber.copy(json, outdated, hidesSecrets);
    if (const std::string& changes = changesBetween(envelope, amended); changes.size() > std::strlen("{}")) {
        line.json.back() = ',';
        line.json.append(changes, 1);
    }
    envelope = std::move(amended);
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
