#include "ui/donate/offer_card.h"

#include "ui/parts/button.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace shoal::ui {

OfferCard::OfferCard(donation::OfferStore& store) : Card(tr("What you give")), m_store(store) {
    const donation::Offer last = store.load().value_or(store.defaults());
    m_cores->setAccessibleName(tr("Cores"));
    m_cores->setRange(1, store.capacity().cpus);
    m_cores->setPageStep(1);
    m_cores->setValue(last.cores);
    m_server->setText(last.server);
    m_server->setCursorPosition(0);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setText(QString::fromStdString(last.key.reveal()));
    m_engine->setText(last.engine);
    m_engine->setPlaceholderText(tr("The path of Fairy-Stockfish"));

    auto* ask = new Button(tr("Get a key"));
    const QString keyAddress = QString::fromUtf8(fishnet::keyRequestUrl);
    ask->setToolTip(tr("Opens %1, where pychess gives out keys").arg(keyAddress));
    Button* browse = Button::withIconOnly(tr("Choose the engine"), "folder2-open");
    connect(ask, &Button::clicked, this, [keyAddress] { QDesktopServices::openUrl(QUrl(keyAddress)); });
    connect(browse, &Button::clicked, this, &OfferCard::chooseEngine);
    connect(m_cores, &QSlider::valueChanged, this, &OfferCard::showCores);

    m_engineField = fieldOf(tr("Engine"), m_engine, browse);
    body()->addLayout(padded(column({column({m_coresText, m_cores}, space::tight), fieldOf(tr("Server"), m_server),
                                     fieldOf(tr("Key"), m_key, ask), m_engineField}),
                             0, space::tight));
    m_engineField->setHidden(last.engine.isEmpty() && store.findsEngine(last));
    showCores();
    connect(&store, &donation::OfferStore::keyFetched, this, [this] {
        m_key->setText(QString::fromStdString(m_store.load().value_or(donation::Offer()).key.reveal()));
    });
    store.fetchKey();
}

QWidget* OfferCard::fieldOf(const QString& caption, QLineEdit* field, QWidget* extra) const {
    field->setAccessibleName(caption);
    connect(field, &QLineEdit::returnPressed, this, &OfferCard::submitted);
    QBoxLayout* line = row({{field, 1}}, space::small);
    if (extra)
        line->addWidget(extra);
    return widgetOf(column({new Label(caption, Type::Small, Tone::Dim), line}, space::tight));
}

donation::Offer OfferCard::offer() const {
    donation::Offer offer = m_store.load().value_or(m_store.defaults());
    offer.server = m_server->text();
    offer.key = Secret(m_key->text().toStdString());
    offer.cores = m_cores->value();
    offer.engine = m_engine->text();
    return offer;
}

void OfferCard::setLocked(bool locked) {
    setEnabled(!locked);
    setTitle(tr("What you give"), locked ? tr("pause to change it") : QString());
}

void OfferCard::askForEngine() {
    m_engineField->show();
}

void OfferCard::showCores() {
    m_coresText->setText(m_cores->maximum() == 1 ? tr("The only core")
                                                 : tr("%1 of %2 cores").arg(m_cores->value()).arg(m_cores->maximum()));
}

void OfferCard::chooseEngine() {
    auto* dialog = new QFileDialog(this, tr("Choose Fairy-Stockfish"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, m_engine, &QLineEdit::setText);
    dialog->open();
}

} // namespace shoal::ui
