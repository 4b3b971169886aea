#pragma once

#include "core/donation/donor.h"
#include "core/donation/key_check.h"
#include "core/donation/offer.h"

namespace shoal::ui {

/// What the Donate page and the tray both do to the worker.
class Volunteer : public QObject {
    Q_OBJECT

public:
    Volunteer(donation::Donor& donor, donation::OfferStore& store);

    const donation::Donor& donor() const { return m_donor; }
    const donation::OfferStore& store() const { return m_store; }
    donation::KeyCheck& keyCheck() { return m_keyCheck; }
    /// The saved one, or the defaults.
    donation::Offer offer() const { return m_store.load().value_or(m_store.defaults()); }

    /// Without a key it asks the keychain for that server's, and starts when the answer is there.
    void start(donation::Offer offer);
    /// Starts with the saved offer.
    void resume();
    void finish();
    void stop();
    /// Changes the cores, the memory or the courtesy, for now and for later.
    void changeShare(const std::function<void(donation::Offer&)>& change);

    bool isDonating() const { return m_donor.isAtWork() || m_waiting; }
    bool canFinish() const;
    /// The keychain has yet to answer.
    bool awaitsKey() const { return m_waiting.has_value(); }
    /// Why the settings could not be used or kept.
    const QString& refusal() const { return m_refusal; }

signals:
    void changed();
    void started();
    /// It cannot go on by itself.
    void needed(shoal::fishnet::Stoppage::Kind kind);

private:
    void startOnceKeyed();
    void refuse(const Error& error, fishnet::Stoppage::Kind kind);

    donation::Donor& m_donor;
    donation::OfferStore& m_store;
    donation::KeyCheck m_keyCheck;
    /// For the keychain.
    std::optional<donation::Offer> m_waiting;
    QString m_refusal;
};

} // namespace shoal::ui
