#pragma once

#include "core/fishnet/settings.h"

namespace shoal::donation {

/// What a volunteer gives, as the Donate page and the first-run questions put it.
struct Offer {
    QString server;
    Secret key;
    int cores = 1;
    /// Empty for the engine that Shoal gets or finds.
    QString engine;
    /// The hash of all engines in MB, up to `fishnet::mostMemory`. 0 is `fishnet::defaultMemory`.
    int memory = 0;
    fishnet::Courtesy courtesy;
    /// Whatever else the settings file holds, such as the addresses of downloads.
    fishnet::Wishes others;

    fishnet::Wishes wishes() const;
};

/// Remembers the offer for both programs: as fishnet.ini in the config folder, but for its key.
class OfferStore : public QObject {
    Q_OBJECT

public:
    OfferStore(const QString& configFolder, QString dataFolder, const host::Capacity& capacity);

    const host::Capacity& capacity() const { return m_capacity; }
    const QString& file() const { return m_file; }
    /// True until an offer has been accepted.
    bool isFirstRun() const;
    /// False if this offer needs its engine named, because none is there and none will be downloaded.
    bool findsEngine(const Offer& offer) const;

    /// What a first run proposes.
    Offer defaults() const;
    /// The last one accepted, or the defaults. It has its key once `isFetchingKey()` is false.
    Result<Offer> load() const;
    /// Asks the keychain, which may ask the user to unlock it. The key of a file is there on return.
    void fetchKey();
    bool isFetchingKey() const { return m_isFetchingKey; }

    /// A fairyfishnet's settings in the current folder or the usual places of the home folder.
    std::optional<QString> findImport() const;
    /// It goes on using the engine and the networks that fairyfishnet has downloaded. Nothing is saved yet.
    Result<Offer> import(const QString& iniFile) const;

    /// Checks an offer, remembers it, and gives what `Donor::start` or `Donor::adjust` needs.
    Result<fishnet::Settings> accept(const Offer& offer) { return accept(offer.wishes()); }
    Result<fishnet::Settings> accept(fishnet::Wishes wishes);
    /// The same for only the cores, the memory and the courtesy. It needs no key, and leaves the saved one alone.
    Result<fishnet::Settings> acceptShare(const Offer& offer);
    bool isSavingKey() const { return m_keysBeingSaved > 0; }

signals:
    void keyFetched();
    /// After an offer with a new key was accepted. The problem is empty if all went well.
    void keySaved(const QString& problem);

private:
    Result<Offer> offerOf(fishnet::Wishes wishes) const;
    QCoro::Task<> awaitKey(QUrl endpoint);
    QCoro::Task<> keepKey();

    QString m_file;
    QString m_dataFolder;
    host::Capacity m_capacity;
    Secret m_key;
    /// The server to which that key belongs.
    QUrl m_endpoint;
    bool m_isFetchingKey = false;
    int m_keysBeingSaved = 0;
};

} // namespace shoal::donation
