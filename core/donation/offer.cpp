#include "core/donation/offer.h"

#include "core/base/files.h"
#include "core/base/format.h"

#include <QDir>
#include <QSaveFile>

namespace shoal::donation {
namespace {

const Preference<QString> serverPreference{"donate/server"};
const Preference<QString> enginePreference{"donate/engine"};
constexpr Preference<int> coresPreference{"donate/cores"};

Result<> writeKey(const QString& path, const Secret& key) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(key.reveal().c_str()) < 0 || !file.commit())
        return fail("cannot keep the key in {}: {}", path, file.errorString());
    return {};
}

} // namespace

OfferStore::OfferStore(Preferences& preferences, const QString& dataFolder, int cpus)
    : m_preferences(preferences),
      m_keyFile(QDir(dataFolder).filePath("fishnet-key")),
      m_engineFolder(QDir(dataFolder).filePath("engines")),
      m_cpus(cpus) {}

bool OfferStore::findsEngine() const {
    return fishnet::findEngine(m_engineFolder).has_value();
}

Offer OfferStore::load() const {
    constexpr qint64 mostKeyBytes = 4096;
    const QString server = m_preferences.get(serverPreference);
    const int cores = m_preferences.get(coresPreference);
    return {.server = server.isEmpty() ? QString::fromUtf8(fishnet::defaultEndpoint) : server,
            .key = Secret(readFile(m_keyFile, mostKeyBytes).value_or("")),
            .cores = cores < 1 ? fishnet::defaultCores(m_cpus) : std::min(cores, m_cpus),
            .engine = m_preferences.get(enginePreference)};
}

Result<fishnet::Settings> OfferStore::accept(const Offer& offer) {
    // An empty one would mean pychess, and send it a key that was meant for another server.
    if (offer.server.trimmed().isEmpty())
        return fail("the server is missing. pychess's is {}", fishnet::defaultEndpoint);
    if (!QDir().mkpath(m_engineFolder))
        return fail("cannot make the folder {}", m_engineFolder);
    auto settings = fishnet::resolve({.key = offer.key,
                                      .endpoint = offer.server.toStdString(),
                                      .engineDir = m_engineFolder.toStdString(),
                                      .engineCommand = offer.engine.trimmed().toStdString(),
                                      .cores = std::to_string(offer.cores)},
                                     m_cpus);
    if (!settings)
        return settings;
    if (const auto kept = writeKey(m_keyFile, settings->key); !kept)
        return failureOf(kept);
    m_preferences.set(serverPreference, settings->endpoint.toString(QUrl::RemoveUserInfo));
    m_preferences.set(enginePreference, offer.engine.trimmed());
    m_preferences.set(coresPreference, offer.cores);
    return settings;
}

} // namespace shoal::donation
