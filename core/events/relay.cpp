#include "core/events/relay.h"

#include "core/base/json_writer.h"
#include "core/events/codec.h"
#include "core/events/schema.h"

#include <QByteArrayView>

#include <simdjson.h>

#include <cstring>

namespace shoal::events {
namespace {

bool mayHoldSecrets(const Body& body) {
    return holdsAnyOf<StartOfTournament, EndOfTournament, StartOfGame, PairingList, EngineStarted>(body);
}

void forEachMember(const auto& visit) {
    static_assert(std::tuple_size_v<decltype(schema::fields<Envelope>)> <= NamedMembers().size());
    std::apply([&visit, place = 0](const auto&... each) mutable { (visit(each, place++), ...); },
               schema::fields<Envelope>);
}

/// The envelope's members that have changed and that the text has already.
std::vector<std::string_view> outdatedMembers(NamedMembers named, const Envelope& before, const Envelope& after) {
    std::vector<std::string_view> names;
    forEachMember([&](const auto& each, int place) {
        if (named[place] && before.*each.member != after.*each.member)
            names.push_back(each.name);
    });
    return names;
}

/// Cuts a whole number off the end of an object. A hub's stamp stands there, and so costs its viewer no second parse.
bool dropLastMember(std::string& compactJson, std::string_view name) {
    const std::string_view head(compactJson.data(),
                                compactJson.find_last_not_of("0123456789", compactJson.size() - 2) + 1);
    const std::string key = fmt::format(",\"{}\":", name);
    if (!head.ends_with(key))
        return false;
    compactJson.resize(head.size() - key.size());
    compactJson += '}';
    return true;
}

/// The members that have changed, as a JSON object. The lines of a batch mostly have the same.
const std::string& changesBetween(const Envelope& before, const Envelope& after) {
    thread_local std::pair<Envelope, std::string> last{{}, "{}"};
    Envelope changed;
    forEachMember([&](const auto& each, int) {
        if (before.*each.member != after.*each.member)
            changed.*each.member = after.*each.member;
    });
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

/// Writes the text of a line whose envelope was `before` in the JSON.
void rewrite(std::string_view json, NamedMembers named, const Envelope& before, Line& line) {
    compact(json, line.json);
    std::vector<std::string_view> outdated = outdatedMembers(named, before, line.event.envelope);
    if (outdated.size() == 1 && dropLastMember(line.json, outdated.front()))
        outdated.clear();
    if (const bool hidesSecrets = mayHoldSecrets(line.event.body); hidesSecrets || !outdated.empty())
        line.json = Scrubber().copy(line.json, outdated, hidesSecrets);
    if (const std::string& changes = changesBetween(before, line.event.envelope); changes.size() > std::strlen("{}")) {
        line.json.back() = ',';
        line.json.append(changes, 1);
    }
}

} // namespace

Line toLine(Event event) {
    const std::string json = encode(event);
    Envelope same = event.envelope;
    return relay(json, std::move(event), std::move(same));
}

Line relay(std::string_view json, Event event, Envelope amended) {
    const Envelope before = std::exchange(event.envelope, std::move(amended));
    Line line{std::move(event)};
    NamedMembers named;
    forEachMember([&](const auto& each, int place) {
        const bool hasChanged = before.*each.member != line.event.envelope.*each.member;
        named[place] = hasChanged && QByteArrayView(json).contains(QByteArrayView(fmt::format("\"{}\"", each.name)));
    });
    rewrite(json, named, before, line);
    return line;
}

Result<> relay(std::string_view json, const std::function<void(Envelope&)>& amend, Line& line) {
    return decode(json, line.event).map([&](NamedMembers named) {
        const Envelope before = line.event.envelope;
        amend(line.event.envelope);
        rewrite(json, named, before, line);
    });
}

std::optional<std::string> unfoldDocument(std::string_view json) {
    simdjson::dom::parser parser;
    simdjson::dom::element root;
    if (parser.parse(json.data(), json.size()).get(root) != simdjson::SUCCESS)
        return std::nullopt;
    if (!root.is_array())
        return simdjson::minify(root);
    std::string lines;
    for (const simdjson::dom::element value : simdjson::dom::array(root))
        lines.append(simdjson::minify(value)).push_back('\n');
    return lines;
}

} // namespace shoal::events
