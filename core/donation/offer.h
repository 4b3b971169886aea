#pragma once

#include "core/base/preferences.h"
#include "core/fishnet/settings.h"

namespace shoal::donation {

/// What a volunteer fills in on the Donate page.
struct Offer {
    QString server;
    Secret key;
    int cores = 1;
    /// Empty for the engine that Shoal finds.
    QString engine;
};

/// Remembers the offer: its key in a file of the data folder that only the owner reads, the rest in the preferences.
class OfferStore {
public:
    OfferStore(Preferences& preferences, const QString& dataFolder, int cpus);

    int cpus() const { return m_cpus; }
    bool findsEngine() const;

    /// The last one accepted, or the defaults.
    Offer load() const;
    /// Checks an offer, remembers it, and gives what a worker needs to act on it.
    Result<fishnet::Settings> accept(const Offer& offer);

private:
    Preferences& m_preferences;
    QString m_keyFile;
    QString m_engineFolder;
    int m_cpus;
};

} // namespace shoal::donation
