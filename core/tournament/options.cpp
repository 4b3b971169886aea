#include "core/tournament/options.h"

#include "core/base/overloaded.h"
#include "core/events/codec.h"
#include "core/uci/fairy.h"

namespace shoal::tournament {
namespace {

std::vector<uci::Setting> givenTo(const setup::Entrant& entrant) {
    std::vector<uci::Setting> given = entrant.options;
    given.insert(given.end(), entrant.sharedOptions.begin(), entrant.sharedOptions.end());
    return given;
}

const uci::Setting* findSetting(std::span<const uci::Setting> settings, std::string_view name) {
    const auto found = std::ranges::find_if(settings, uci::isNamed(name));
    return found == settings.end() ? nullptr : &*found;
}

bool isButton(const uci::Option& option) {
    return std::holds_alternative<uci::Option::Button>(option.type);
}

const uci::Option* overheadOption(const uci::Identity& identity) {
    const auto found = std::ranges::find_if(identity.options, [](const uci::Option& option) {
        return uci::namesOverhead(option.name) && std::holds_alternative<uci::Option::Spin>(option.type);
    });
    return found == identity.options.end() ? nullptr : &*found;
}

Result<> checkValue(const uci::Option& option, const uci::Setting& setting) {
    const uci::Option press{option.name, uci::Option::Check()};
    const auto spelled = (isButton(option) ? press : option).spell(setting.value);
    if (!spelled && events::namesSecret(setting.name))
        return fail("the option {} does not take its value", option.name);
    return spelled.map([](const std::string&) {});
}

} // namespace

Result<> checkRules(const referee::Rules& rules, const uci::Identity& identity) {
    if (rules.chess960 && !identity.find("UCI_Chess960"))
        return fail("it has no option UCI_Chess960, so it cannot play Chess960");
    if (!rules.isChess() && !uci::fairy::knowsVariant(identity, rules.variant))
        return fail("it does not know the variant {}", rules.variant);
    return {};
}

std::vector<uci::Setting> optionsFor(const setup::Entrant& entrant, const referee::Rules& rules,
                                     const uci::Identity& identity) {
    std::vector<uci::Setting> options = givenTo(entrant);
    const auto add = [&](const std::string& name, std::string value) {
        if (!findSetting(options, name))
            options.push_back({name, std::move(value)});
    };
    if (entrant.ponders)
        add("Ponder", "true");
    if (const uci::Option* overhead = entrant.moveOverhead ? overheadOption(identity) : nullptr)
        add(overhead->name, std::to_string(entrant.moveOverhead->count()));
    if (!rules.isChess())
        options.push_back({"UCI_Variant", rules.variant});
    if (rules.chess960)
        options.push_back({"UCI_Chess960", "true"});
    std::erase_if(options, [&](const uci::Setting& setting) {
        const uci::Option* option = identity.find(setting.name);
        return !option || (isButton(*option) && !equalIgnoringCase(setting.value, "true"));
    });
    return options;
}

std::optional<std::string> defaultOf(const uci::Option& option) {
    using Value = std::optional<std::string>;
    return match(
        option.type, [](const uci::Option::Check& check) { return Value(check.initial ? "true" : "false"); },
        [](const uci::Option::Spin& spin) { return Value(std::to_string(spin.initial)); },
        [](const uci::Option::Button&) { return Value(); }, [](const auto& text) { return Value(text.initial); });
}

std::optional<std::string> valueOf(std::string_view option, const setup::Entrant& entrant,
                                   const uci::Identity& identity) {
    const uci::Option* declared = identity.find(option);
    if (!declared)
        return std::nullopt;
    const std::vector<uci::Setting> given = givenTo(entrant);
    const uci::Setting* setting = findSetting(given, option);
    return setting ? std::optional(setting->value) : defaultOf(*declared);
}

int threadsPerGame(const setup::Settings& settings, std::span<const uci::Identity> identities) {
    int threads = 1;
    for (std::size_t place = 0; place < identities.size(); ++place) {
        const auto given = valueOf("Threads", settings.entrants[place], identities[place]);
        threads = std::max(threads, parseNumber<int>(given.value_or("")).value_or(1));
    }
    return std::ranges::any_of(settings.entrants, &setup::Entrant::ponders) ? 2 * threads : threads;
}

Misfits findMisfits(const setup::Settings& settings, std::span<const uci::Identity> identities) {
    Misfits misfits;
    for (std::size_t place = 0; place < identities.size(); ++place) {
        const setup::Entrant& entrant = settings.entrants[place];
        const uci::Identity& identity = identities[place];
        const auto refuse = [&](const std::string& cause) {
            misfits.failure = misfits.failure.value_or(Error{fmt::format("{} cannot play: {}", entrant.name, cause)});
        };
        if (const Result<> knows = checkRules(settings.rules, identity); !knows)
            refuse(knows.error().message);
        for (const uci::Setting& setting : givenTo(entrant)) {
            const uci::Option* option = identity.find(setting.name);
            const auto hasIt = [&](const uci::Identity& other) { return other.find(setting.name) != nullptr; };
            if (!option) {
                misfits.warnings.push_back({fmt::format("{} doesn't have option {}", entrant.name, setting.name)});
                if (findSetting(entrant.options, setting.name) || std::ranges::none_of(identities, hasIt))
                    refuse(fmt::format("it has no option {}", setting.name));
            } else if (const Result<> fits = checkValue(*option, setting); !fits) {
                const std::string_view shown = events::namesSecret(setting.name) ? std::string_view() : setting.value;
                misfits.warnings.push_back({fmt::format("Invalid value for option {}; {}", setting.name, shown)});
                refuse(fits.error().message);
            }
        }
    }
    return misfits;
}

} // namespace shoal::tournament
