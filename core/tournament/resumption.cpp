#include "core/tournament/resumption.h"

#include "core/base/format.h"
#include "core/feed/file_reader.h"
#include "core/feed/recording.h"
#include "core/setup/flags.h"
#include "core/tournament/secrets.h"

#include <QCryptographicHash>
#include <QDir>
#include <QThread>
#include <QUuid>

namespace shoal::tournament {
namespace {

constexpr int idDigits = 8;

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(idDigits);
}

/// Changes when an engine is rebuilt: a program's first pages hold its build id, or the time at which it was linked.
std::string enginesDigestOf(const setup::Settings& settings) {
    constexpr qint64 firstBytes = 64 << 10;
    QByteArray bytes;
    for (const setup::Entrant& entrant : settings.entrants) {
        if (QFile program(entrant.command.located().program); program.open(QIODevice::ReadOnly))
            bytes += QByteArray::number(program.size()) + program.read(firstBytes);
    }
    return digestOf(bytes).toStdString();
}

/// `-each` reaches all engines, but a secret is only for those that had one.
void keepOwnArguments(setup::Settings& settings, const setup::Settings& stored) {
    const QStringList missing{withheld};
    const auto hadSecret = [&](const setup::Entrant& entrant) { return entrant.command.arguments == missing; };
    if (std::ranges::none_of(stored.entrants, hadSecret))
        return;
    for (std::size_t place = 0; place < stored.entrants.size(); ++place) {
        if (!hadSecret(stored.entrants[place]))
            settings.entrants[place].command.arguments = stored.entrants[place].command.arguments;
    }
}

/// A relative path is taken to be relative to that folder.
void anchorPaths(setup::Settings& settings, const QDir& folder) {
    const auto anchor = [&](QString& path) { path = path.isEmpty() ? path : folder.absoluteFilePath(path); };
    for (setup::Entrant& entrant : settings.entrants)
        entrant.command.directory = folder.absoluteFilePath(entrant.command.directory);
    anchor(settings.rules.variantsFile);
    if (QFileInfo(folder, settings.rules.referee).isFile())
        anchor(settings.rules.referee);
    if (settings.book)
        anchor(settings.book->file);
    if (settings.pgn)
        anchor(settings.pgn->file.path);
    if (settings.epd)
        anchor(settings.epd->path);
    if (settings.log)
        anchor(settings.log->file.path);
    if (auto& tablebases = settings.adjudication.tablebases) {
        QStringList folders = tablebases->folders.split(QDir::listSeparator());
        std::ranges::for_each(folders, anchor);
        tablebases->folders = folders.join(QDir::listSeparator());
    }
}

Result<setup::Settings> settingsOf(const events::Resumption& stored, const QString& recording,
                                   std::span<const std::string> overrides) {
    constexpr int anyConcurrency = std::numeric_limits<int>::max();
    if (stored.version > resumptionVersion)
        return fail("a later version of Shoal has made it");
    auto request = setup::parseFlags(stored.flags, anyConcurrency);
    if (!request)
        return failureOf(request);
    const QDir folder(
        QDir::cleanPath(QFileInfo(recording).absoluteDir().filePath(QString::fromStdString(stored.directory))));
    if (folder != QDir::current())
        anchorPaths(request->settings, folder);

    const setup::Settings before = request->settings;
    std::vector<std::string> flags = toFlags(before);
    flags.insert(flags.end(), overrides.begin(), overrides.end());
    request = setup::parseFlags(flags, overrides.empty()
                                           ? anyConcurrency
                                           : std::max(QThread::idealThreadCount(), request->settings.concurrency));
    if (!request)
        return failureOf(request);
    setup::Settings& settings = request->settings;
    if (settings.feed.recording != before.feed.recording && QFileInfo(settings.feed.recording) != QFileInfo(recording))
        return fail("it goes on in its own file, so -record cannot name another");
    if (settings.rules.variant != before.rules.variant || settings.rules.chess960 != before.rules.chess960)
        return fail("its variant cannot be changed");
    keepOwnArguments(settings, before);
    for (const std::string& flag : toFlags(settings)) {
        if (contains(flag, withheld))
            return fail("a secret was not stored, so give it again: -each {}=...", flag.substr(0, flag.find('=')));
    }
    (settings.feed.recording.isEmpty() ? settings.feed.journal : settings.feed.recording) = recording;
    return std::move(settings);
}

} // namespace

events::Resumption resumptionOf(const setup::Settings& settings, const QString& recording) {
    setup::Settings stored = settings;
    std::ranges::for_each(stored.entrants, withholdSecrets);
    const QDir folder(QFileInfo(recording).absoluteDir().canonicalPath());
    return {resumptionVersion, folder.relativeFilePath(QDir::current().canonicalPath()).toStdString(), toFlags(stored)};
}

Result<Past> readPast(const QString& recording, std::span<const std::string> overrides) {
    if (!QFileInfo(recording).isFile())
        return fail("cannot resume {}: there is no such file", recording);
    auto lock = feed::openRecording(recording);
    if (!lock)
        return fail("cannot resume: {}", lock.error().message);

    Past past{.lock = std::move(*lock)};
    std::optional<events::Resumption> stored;
    bool isOurs = false;
    feed::FileReader reader(QFileInfo(recording).absoluteFilePath(), feed::Reading::Whole);
    while (feed::FileReader::Entry* entry = reader.next()) {
        events::Body& body = entry->event.body;
        if (auto* start = std::get_if<events::StartOfTournament>(&body)) {
            isOurs = start->resume && start->tournamentId;
            past.hasOtherRuns = past.hasOtherRuns || !isOurs || (stored && start->tournamentId != past.tournamentId);
            if (!isOurs)
                continue;
            if (std::exchange(past.tournamentId, *start->tournamentId) != *start->tournamentId)
                past.games.clear();
            past.unsure.reset();
            stored = std::move(start->resume);
        } else if (auto* game = std::get_if<events::GameFinished>(&body); game && isOurs) {
            past.games[game->number] = std::move(*game);
            past.unsure.reset();
        } else if (std::holds_alternative<events::GameSaving>(body) && isOurs) {
            past.unsure = std::move(entry->event);
        }
    }
    if (reader.failure())
        return fail("cannot resume: {}", reader.failure()->message);
    auto settings = stored ? settingsOf(*stored, QFileInfo(recording).canonicalFilePath(), overrides)
                           : fail("it holds no run of shoal-cli match");
    if (!settings)
        return fail("cannot resume {}: {}", recording, settings.error().message);
    if (!settings->acceptsNewEngines && !past.tournamentId.starts_with(enginesDigestOf(*settings))) {
        return fail("cannot resume {}: an engine's file is missing or has changed, and its games would count with the "
                    "old one's. -accept-new-engines goes on all the same",
                    recording);
    }
    past.settings = std::move(*settings);
    return past;
}

std::string newTournamentId(const setup::Settings& settings) {
    const std::string engines = enginesDigestOf(settings);
    if (!settings.shard)
        return engines + QUuid::createUuid().toString(QUuid::Id128).left(idDigits).toStdString();
    // All that decides the games, and nothing that may differ between machines.
    setup::Settings shared{.entrants = settings.entrants,
                           .rules = {settings.rules.variant, settings.rules.chess960},
                           .format = settings.format,
                           .book = settings.book,
                           .seed = settings.seed,
                           .adjudication = settings.adjudication,
                           .sprt = settings.sprt,
                           .event = settings.event};
    for (setup::Entrant& entrant : shared.entrants) {
        withholdSecrets(entrant);
        entrant.command = {.program = "engine", .arguments = entrant.command.arguments};
    }
    if (shared.book)
        shared.book->file = QFileInfo(shared.book->file).fileName();
    if (shared.adjudication.tablebases)
        shared.adjudication.tablebases->folders = "tables";
    return engines + digestOf(QByteArray::fromStdString(joined(toFlags(shared), "\n"))).toStdString();
}

} // namespace shoal::tournament
