#pragma once

#include "core/donation/offer.h"
#include "ui/parts/card.h"

#include <QLineEdit>
#include <QSlider>

namespace shoal::ui {

/// Server, key, cores and engine.
class OfferCard : public Card {
    Q_OBJECT

public:
    explicit OfferCard(donation::OfferStore& store);

    donation::Offer offer() const;
    /// While the worker runs, the fields show what it runs with.
    void setLocked(bool locked);
    /// The engine's field is hidden as long as the one that Shoal finds will do.
    void askForEngine();

signals:
    void submitted();

private:
    QWidget* fieldOf(const QString& caption, QLineEdit* field, QWidget* extra = nullptr) const;
    void showCores();
    void chooseEngine();

    donation::OfferStore& m_store;
    Label* m_coresText = new Label({}, Type::Lead);
    QSlider* m_cores = new QSlider(Qt::Horizontal);
    QLineEdit* m_server = new QLineEdit;
    QLineEdit* m_key = new QLineEdit;
    QLineEdit* m_engine = new QLineEdit;
    QWidget* m_engineField = nullptr;
};

} // namespace shoal::ui
