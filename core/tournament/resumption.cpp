#include "core/tournament/resumption.h"

#include "core/base/format.h"
#include "core/events/codec.h"
#include "core/feed/file_reader.h"
#include "core/feed/recording.h"
#include "core/setup/flags.h"

#include <QCryptographicHash>
#include <QDir>
#include <QThread>
#include <QUuid>

namespace shoal::tournament {
namespace {

constexpr const char* withheld = "<withheld>";

bool namesSecretFlag(const QString& argument) {
    return argument.startsWith('-') && events::namesSecret(argument.section('=', 0, 0).toStdString());
}

void withholdSecrets(setup::Entrant& entrant) {
    for (auto* options : {&entrant.options, &entrant.sharedOptions}) {
        for (uci::Setting& option : *options)
            option.value = events::namesSecret(option.name) ? withheld : option.value;
    }
    if (std::ranges::any_of(entrant.command.arguments, namesSecretFlag))
        entrant.command.arguments = {withheld};
    std::ranges::replace_if(entrant.greetings, events::namesSecret, withheld);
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

    const QString storedRecording = request->settings.feed.recording;
    std::vector<std::string> flags = toFlags(request->settings);
    flags.insert(flags.end(), overrides.begin(), overrides.end());
    request = setup::parseFlags(flags, overrides.empty()
                                           ? anyConcurrency
                                           : std::max(QThread::idealThreadCount(), request->settings.concurrency));
    if (!request)
        return failureOf(request);
    setup::Settings& settings = request->settings;
    if (settings.feed.recording != storedRecording && QFileInfo(settings.feed.recording) != QFileInfo(recording))
        return fail("it goes on in its own file, so -record cannot name another");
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
    past.settings = std::move(*settings);
    return past;
}

std::string newTournamentId(const setup::Settings& settings) {
    constexpr int digits = 16;
    if (!settings.shard)
        return QUuid::createUuid().toString(QUuid::Id128).left(digits).toStdString();
    // All that decides the games, and nothing that may differ between machines. A rebuilt engine makes a new run.
    setup::Settings shared{.entrants = settings.entrants,
                           .rules = {settings.rules.variant, settings.rules.chess960},
                           .format = settings.format,
                           .book = settings.book,
                           .seed = settings.seed,
                           .adjudication = settings.adjudication,
                           .sprt = settings.sprt,
                           .event = settings.event};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (setup::Entrant& entrant : shared.entrants) {
        if (QFile program(entrant.command.located().program); program.open(QIODevice::ReadOnly))
            hash.addData(&program);
        withholdSecrets(entrant);
        entrant.command = {.program = "engine", .arguments = entrant.command.arguments};
    }
    if (shared.book)
        shared.book->file = QFileInfo(shared.book->file).fileName();
    if (shared.adjudication.tablebases)
        shared.adjudication.tablebases->folders = "tables";
    hash.addData(QByteArrayView(joined(toFlags(shared), "\n")));
    return hash.result().toHex().left(digits).toStdString();
}

} // namespace shoal::tournament
