#include "ui/donate/volunteer.h"

#include "ui/parts/format.h"

namespace shoal::ui {

using fishnet::Stoppage;

Volunteer::Volunteer(donation::Donor& donor, donation::OfferStore& store) : m_donor(donor), m_store(store) {
    connect(&donor, &donation::Donor::changed, this, &Volunteer::changed);
    connect(&donor, &donation::Donor::ended, this, [this] {
        if (const auto& stoppage = m_donor.stoppage())
            emit needed(stoppage->kind);
    });
    connect(&store, &donation::OfferStore::keyFetched, this, &Volunteer::startOnceKeyed);
    connect(&store, &donation::OfferStore::keySaved, this, [this](const QString& problem) {
        if (!problem.isEmpty())
            m_refusal = tr("The key is not saved for next time: %1.").arg(problem);
        emit changed();
    });
}

void Volunteer::start(donation::Offer offer) {
    if (isDonating())
        return;
    m_refusal.clear();
    if (offer.key.empty())
        m_store.fetchKey();
    m_waiting = std::move(offer);
    startOnceKeyed();
    emit changed();
}

void Volunteer::resume() {
    if (m_store.isFirstRun())
        emit needed(Stoppage::Kind::Key);
    else if (const auto saved = m_store.load())
        start(*saved);
    else
        refuse(saved.error(), Stoppage::Kind::Configuration);
}

void Volunteer::startOnceKeyed() {
    if (!m_waiting || (m_waiting->key.empty() && m_store.isFetchingKey()))
        return;
    donation::Offer wanted = *m_waiting;
    m_waiting.reset();
    if (const donation::Offer saved = offer(); wanted.key.empty() && wanted.server == saved.server)
        wanted.key = saved.key;

    const auto settings = m_store.accept(wanted);
    if (!settings) {
        const bool knowsServer = fishnet::resolveServer(wanted.wishes()).has_value();
        return refuse(settings.error(), knowsServer ? Stoppage::Kind::Configuration : Stoppage::Kind::Key);
    }
    m_donor.start(*settings);
    emit started();
}

void Volunteer::refuse(const Error& error, Stoppage::Kind kind) {
    m_refusal = Format::sentence(error.message);
    emit changed();
    emit needed(kind);
}

void Volunteer::finish() {
    m_donor.finish();
}

void Volunteer::stop() {
    m_waiting.reset();
    m_donor.stop();
    emit changed();
}

void Volunteer::changeShare(const std::function<void(donation::Offer&)>& change) {
    if (m_waiting)
        change(*m_waiting);
    const auto share = m_store.load().and_then([&](donation::Offer saved) {
        change(saved);
        return m_store.acceptShare(saved);
    });
    m_refusal = share ? QString() : Format::sentence(share.error().message);
    if (share)
        m_donor.adjust(*share);
    emit changed();
}

bool Volunteer::canFinish() const {
    return m_donor.isAtWork() && m_donor.worker().status.phase < events::WorkerPhase::Finishing;
}

} // namespace shoal::ui
