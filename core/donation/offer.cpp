#include "core/donation/offer.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/donation/key_store.h"
#include "core/fishnet/ini_file.h"

#include <QPointer>

namespace shoal::donation {

fishnet::Wishes Offer::wishes() const {
    fishnet::Wishes all = others;
    all.key = key;
    all.endpoint = server.trimmed().toStdString();
    all.engineCommand = engine.trimmed().toStdString();
    all.cores = std::to_string(cores);
    all.memory = memory > 0 ? std::to_string(memory) : "auto";
    all.giveWay = fmt::to_string(courtesy.givesWay);
    all.pauseOnBattery = fmt::to_string(courtesy.pausesOnBattery);
    all.hours = courtesy.hours ? courtesy.hours->text() : "always";
    all.gamesPerHour = courtesy.gamesPerHour ? std::to_string(*courtesy.gamesPerHour) : "any";
    return all;
}

OfferStore::OfferStore(const QString& configFolder, QString dataFolder, const host::Capacity& capacity)
    : m_file(QDir(configFolder).filePath("fishnet.ini")), m_dataFolder(std::move(dataFolder)), m_capacity(capacity) {}

bool OfferStore::isFirstRun() const {
    // A file that names only the addresses of downloads, say, is no offer yet.
    const auto wishes = fishnet::readIniFile(m_file);
    return wishes ? wishes->endpoint.empty() && wishes->key.empty() : !QFile::exists(m_file);
}

bool OfferStore::findsEngine(const Offer& offer) const {
    fishnet::Wishes wishes = offer.wishes();
    wishes.engineCommand.clear();
    return fishnet::downloadsEngine(wishes) || fishnet::findEngine(fishnet::withHome(wishes.engineDir));
}

Offer OfferStore::defaults() const {
    return {.server = QString::fromUtf8(fishnet::pychess.endpoint),
            .cores = fishnet::defaultCores(m_capacity),
            .courtesy = {.pausesOnBattery = true},
            .others = {.engineDir = QDir(m_dataFolder).filePath("engines").toStdString()}};
}

Result<Offer> OfferStore::load() const {
    if (!QFile::exists(m_file))
        return defaults();
    return fishnet::readIniFile(m_file).and_then([this](fishnet::Wishes wishes) {
        if (wishes.key.empty() && fishnet::resolveEndpoint(wishes.endpoint) == m_endpoint)
            wishes.key = m_key;
        return offerOf(std::move(wishes)).map_error([this](const Error& error) {
            return Error{fmt::format("{}: {}", m_file, error.message)};
        });
    });
}

Result<Offer> OfferStore::offerOf(fishnet::Wishes wishes) const {
    if (parseNumber<int>(wishes.cores) > m_capacity.cpus) // The file may come from a larger computer.
        wishes.cores = "all";
    wishes.fallBackOn(defaults().wishes());
    fishnet::Wishes asked = wishes;
    asked.priority.clear(); // The offer is what was asked for, even where that has no effect.
    return fishnet::resolveShare(asked, m_capacity).map([&](const fishnet::Settings& share) {
        return Offer{.server = QString::fromStdString(wishes.endpoint),
                     .key = std::exchange(wishes.key, {}),
                     .cores = share.cores,
                     .engine = QString::fromStdString(fishnet::namesEngine(wishes) ? wishes.engineCommand : ""),
                     .memory = parseNumber<int>(wishes.memory).value_or(0),
                     .courtesy = share.courtesy,
                     .others = wishes};
    });
}

void OfferStore::fetchKey() {
    const auto offer = load();
    const auto endpoint = offer.and_then([](const Offer& it) { return fishnet::resolveEndpoint(it.others.endpoint); });
    if (endpoint && offer->key.empty() && !isFirstRun() && !m_isFetchingKey)
        awaitKey(*endpoint);
}

QCoro::Task<> OfferStore::awaitKey(QUrl endpoint) {
    const QPointer<OfferStore> isAlive(this);
    m_isFetchingKey = true;
    const Secret key = co_await loadKey(m_dataFolder, endpoint);
    if (!isAlive)
        co_return;
    m_isFetchingKey = false;
    if (m_key.empty()) { // One that was typed meanwhile is newer.
        m_key = key;
        m_endpoint = endpoint;
    }
    emit keyFetched();
}

std::optional<QString> OfferStore::findImport() const {
    for (const char* folder : {".", "~", "~/fairyfishnet", "~/fishnet"}) {
        const QFileInfo file(QDir(fishnet::withHome(folder)), "fishnet.ini");
        if (file.isFile() && file != QFileInfo(m_file))
            return file.absoluteFilePath();
    }
    return std::nullopt;
}

Result<Offer> OfferStore::import(const QString& iniFile) const {
    return fishnet::readIniFile(iniFile).and_then([&](fishnet::Wishes wishes) {
        const QDir home = QFileInfo(iniFile).absoluteDir();
        wishes.engineDir = QDir::cleanPath(home.filePath(fishnet::withHome(wishes.engineDir))).toStdString();
        wishes.threads.clear();
        // fairyfishnet knows nothing of downloads' addresses, so those that are set here stay.
        const fishnet::Wishes own = load().value_or(Offer()).others;
        wishes.fallBackOn({.priority = own.priority,
                           .engineUrl = own.engineUrl,
                           .networksUrl = own.networksUrl,
                           .caFile = own.caFile});
        return offerOf(std::move(wishes));
    });
}

Result<fishnet::Settings> OfferStore::accept(fishnet::Wishes wishes) {
    // An empty one would mean pychess, and send it a key that was meant for another server.
    if (wishes.endpoint.empty())
        return fail("the server is missing. pychess's is {}", fishnet::pychess.endpoint);
    wishes.fallBackOn(defaults().others);
    if (wishes.engineDir == defaults().others.engineDir)
        QDir().mkpath(QString::fromStdString(wishes.engineDir));
    auto settings = fishnet::resolve(wishes, m_capacity);
    if (!settings)
        return settings;

    wishes.key = {};
    if (const auto written = fishnet::writeIniFile(m_file, wishes); !written)
        return failureOf(written);
    if (m_key.reveal() != settings->key.reveal() || m_endpoint != settings->endpoint) {
        m_key = settings->key;
        m_endpoint = settings->endpoint;
        keepKey();
    }
    return settings;
}

Result<fishnet::Settings> OfferStore::acceptShare(const Offer& offer) {
    using fishnet::Wishes;
    return fishnet::readIniFile(m_file).and_then([&](Wishes saved) {
        const Wishes asked = offer.wishes();
        for (const auto wish : {&Wishes::cores, &Wishes::memory, &Wishes::giveWay, &Wishes::pauseOnBattery,
                                &Wishes::hours, &Wishes::gamesPerHour})
            saved.*wish = asked.*wish;
        return fishnet::resolveShare(saved, m_capacity).and_then([&](const fishnet::Settings& share) {
            return fishnet::writeIniFile(m_file, saved).map([&] { return share; });
        });
    });
}

QCoro::Task<> OfferStore::keepKey() {
    const QPointer<OfferStore> isAlive(this);
    ++m_keysBeingSaved;
    const auto place = co_await saveKey(m_dataFolder, m_endpoint, m_key);
    if (!isAlive)
        co_return;
    --m_keysBeingSaved;
    emit keySaved(place ? QString() : QString::fromStdString(place.error().message));
}

} // namespace shoal::donation
