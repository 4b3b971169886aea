#include "core/studio/plan.h"

#include "core/setup/flags.h"
#include "core/setup/formats.h"
#include "core/studio/house_book.h"
#include "core/tournament/announcements.h"
#include "core/tournament/options.h"

#include <QFileInfo>

namespace shoal::studio {
namespace {

setup::Entrant entrantOf(const Candidate& engine, const setup::Limit& limit) {
    setup::Entrant entrant = engine.entrant;
    entrant.name = engine.name();
    if (entrant.limit == setup::Limit())
        entrant.limit = limit;
    entrant.ponders &= entrant.limit.clock.has_value();
    for (const uci::Option& option : engine.identity() ? engine.identity()->options : std::span<const uci::Option>()) {
        const std::string standard = Candidate::standardOf(option);
        if (standard != tournament::defaultOf(option).value_or("") &&
            std::ranges::none_of(entrant.options, uci::isNamed(option.name)))
            entrant.options.push_back({option.name, standard});
    }
    return entrant;
}

void dropWhatDoesNotApply(setup::Settings& settings) {
    setup::Format& format = settings.format;
    for (const setup::FormatTraits* other : setup::allFormats) {
        if (other->kind != format.kind)
            other->forgetOwnFlags(format);
    }
    if (setup::traitsOf(format.kind).hasMatches)
        format.games = 2;
    if (settings.rules.isChess())
        settings.rules = {.chess960 = settings.rules.chess960};
    else
        settings.adjudication.tablebases.reset();
}

Result<setup::Settings> checked(const setup::Settings& settings) {
    auto request = setup::parseFlags(toFlags(settings), std::numeric_limits<int>::max());
    if (!request) {
        std::string_view message = request.error().message;
        skipPrefix(message, "Error: ");
        return fail("{}", message);
    }
    request->settings.feed.token = settings.feed.token;
    return std::move(request->settings);
}

} // namespace

std::string Candidate::name() const {
    if (!entrant.name.empty())
        return entrant.name;
    const std::string own = identity() ? printable(trimmed(identity()->name)) : "";
    return own.empty() ? QFileInfo(entrant.command.program).completeBaseName().toStdString() : own;
}

std::string Candidate::standardOf(const uci::Option& option) {
    const std::string_view wanted = equalIgnoringCase(option.name, "Threads")       ? "1"
                                    : equalIgnoringCase(option.name, "UCI_ShowWDL") ? "true"
                                                                                    : "";
    return !wanted.empty() && option.spell(wanted) ? std::string(wanted) : tournament::defaultOf(option).value_or("");
}

std::string Candidate::valueOf(const uci::Option& option) const {
    const auto given = std::ranges::find_if(entrant.options, uci::isNamed(option.name));
    return given == entrant.options.end() ? standardOf(option) : given->value;
}

void Candidate::set(const uci::Option& option, const std::string& value) {
    std::erase_if(entrant.options, uci::isNamed(option.name));
    if (value != standardOf(option))
        entrant.options.push_back({option.name, value});
}

std::optional<Error> Candidate::obstacle(const referee::Rules& rules) const {
    if (!answer)
        return std::nullopt;
    const Result<> fits =
        answer->and_then([&](const uci::Identity& own) { return tournament::checkRules(rules, own); });
    return fits ? std::nullopt : std::optional(fits.error());
}

Plan Plan::standard(int processors) {
    constexpr int mostBoards = 8;
    Plan plan{.limit = {.clock = setup::TimeControl{.base = 10s, .increment = 100ms}}};
    plan.settings.event = "My tournament";
    plan.settings.concurrency = std::clamp(processors - 1, 1, mostBoards);
    plan.settings.recovers = true;
    plan.settings.adjudication.draw = {.firstMove = 40, .moves = 8, .centipawns = 10};
    plan.settings.adjudication.resign = {.moves = 3, .centipawns = 600, .isTwoSided = true};
    return plan;
}

Result<setup::Settings> Plan::complete(const QString& dataFolder) const {
    setup::Settings whole = settings;
    dropWhatDoesNotApply(whole);
    for (const Candidate& engine : engines) {
        if (engine.plays(whole.rules))
            whole.entrants.push_back(entrantOf(engine, limit));
    }
    if (whole.entrants.size() < 2)
        return fail("pick at least two engines that can play. A copy of an engine can play against it");
    if (whole.sprt && whole.entrants.size() > 2)
        return fail("an SPRT tests the first of two engines against the other, but {} are picked",
                    whole.entrants.size());
    if (whole.book || !usesHouseBook)
        return checked(whole);
    const auto withBookOf = [&](std::int64_t openings) {
        return houseBook(whole.rules, openings, dataFolder).and_then([&](const auto& book) {
            whole.book = book;
            return checked(whole);
        });
    };
    // Only settings that have passed their checks have a schedule.
    return withBookOf(1).and_then([&](const auto& sound) { return withBookOf(scheduleOf(sound)->openingsNeeded()); });
}

bool Plan::isWaiting() const {
    return std::ranges::any_of(engines, [](const Candidate& engine) { return engine.isPicked && !engine.answer; });
}

std::optional<Duration> expectedTimeOf(const setup::Settings& settings, int games) {
    const events::StartOfTournament start = tournament::startOf(settings, games);
    const auto isTimed = [](const setup::Entrant& entrant) { return entrant.limit.clock || entrant.limit.moveTime; };
    return std::ranges::all_of(settings.entrants, isTimed) ? std::optional(start.duration) : std::nullopt;
}

} // namespace shoal::studio
