#include "ui/donate/share_card.h"

#include "core/fishnet/footprint.h"
#include "ui/donate/autostart.h"
#include "ui/donate/dial.h"
#include "ui/donate/worker_words.h"
#include "ui/parts/format.h"
#include "ui/parts/switch.h"

#include <bit>

namespace shoal::ui {

using donation::Offer;

ShareCard::ShareCard(Volunteer& volunteer)
    : Card(tr("How much of this computer")),
      m_volunteer(volunteer),
      m_cores(new Dial(tr("Cores"), Type::Lead,
                       [this](int cores) { return WorkerWords::cores(cores, m_volunteer.store().capacity().cpus); })),
      m_memory(new Dial(tr("Memory"), Type::Body,
                        [this](int step) {
                            const int total = step == stepOf(megabytes()) ? megabytes() : megabytesAt(step);
                            return tr("%1 MB of memory for hash tables").arg(Format::count(total));
                        })),
      m_givesWay(new Switch(tr("Give way to my other programs"))),
      m_pausesOnBattery(new Switch(tr("Pause on battery"))),
      m_keepsHours(new Switch(tr("Only in set hours"))),
      m_limitsGames(new Switch(tr("Only so many games an hour"))),
      m_startsAtLogin(new Switch(tr("Start when I log in"))) {
    m_givesWay->setToolTip(tr("Takes no jobs while other programs need the processor"));
    m_startsAtLogin->setToolTip(tr("Starts donating in the tray"));
    m_hoursField->setAccessibleName(tr("Hours"));
    m_hoursField->setPlaceholderText(QString::fromStdString(m_hours.text()));
    m_gamesField->setAccessibleName(tr("Games an hour"));
    QBoxLayout* options = column({m_givesWay, m_pausesOnBattery, m_keepsHours, m_hoursField, m_limitsGames,
                                  m_gamesField, m_startsAtLogin, m_complaint},
                                 space::tight);
    body()->addLayout(padded(column({m_cores, m_memory, m_footprint, options}, space::small), 0, space::tight));
    m_complaint->hide();
    connectControls();
}

void ShareCard::connectControls() {
    connect(m_cores, &Dial::chosen, this, [this](int cores) { change([=](Offer& offer) { offer.cores = cores; }); });
    connect(m_memory, &Dial::chosen, this, [this](int step) {
        // The default goes on following the cores.
        const bool isDefault = step == stepOf(fishnet::defaultMemory(m_offer.cores, m_volunteer.store().capacity()));
        change([total = isDefault ? 0 : megabytesAt(step)](Offer& offer) { offer.memory = total; });
    });
    connect(m_givesWay, &Switch::clicked, this,
            [this](bool isOn) { change([=](Offer& offer) { offer.courtesy.givesWay = isOn; }); });
    connect(m_pausesOnBattery, &Switch::clicked, this,
            [this](bool isOn) { change([=](Offer& offer) { offer.courtesy.pausesOnBattery = isOn; }); });
    connect(m_keepsHours, &Switch::clicked, this, [this](bool isOn) {
        change([&](Offer& offer) { offer.courtesy.hours = isOn ? std::optional(m_hours) : std::nullopt; });
    });
    connect(m_hoursField, &QLineEdit::editingFinished, this, &ShareCard::takeHours);
    connect(m_limitsGames, &Switch::clicked, this, [this](bool isOn) {
        change(
            [&](Offer& offer) { offer.courtesy.gamesPerHour = isOn ? std::optional(m_gamesPerHour) : std::nullopt; });
    });
    connect(m_gamesField, &QLineEdit::editingFinished, this, &ShareCard::takeGames);
    connect(m_startsAtLogin, &Switch::clicked, this, [this](bool isOn) {
        complain(isOn ? autostart::enable(QCoreApplication::applicationFilePath()) : autostart::disable());
        present();
    });
}

void ShareCard::present() {
    const host::Capacity& capacity = m_volunteer.store().capacity();
    m_offer = m_volunteer.offer();
    const fishnet::Courtesy& courtesy = m_offer.courtesy;
    m_hours = courtesy.hours.value_or(m_hours);
    m_gamesPerHour = courtesy.gamesPerHour.value_or(m_gamesPerHour);

    m_cores->present(1, capacity.cpus, m_offer.cores);
    m_memory->present(0, stepOf(fishnet::mostMemory(m_offer.cores, capacity)), stepOf(megabytes()));
    m_footprint->setText(tr("The engines may take up to %1 MB in all.")
                             .arg(Format::count(fishnet::footprintOf(m_offer.cores, megabytes(), capacity))));
    m_givesWay->setChecked(courtesy.givesWay);
    m_pausesOnBattery->setChecked(courtesy.pausesOnBattery);
    m_keepsHours->setChecked(courtesy.hours.has_value());
    m_keepsHours->setText(
        tr("Only between %1 and %2").arg(m_hours.from.toString("HH:mm"), m_hours.to.toString("HH:mm")));
    m_hoursField->setText(QString::fromStdString(m_hours.text()));
    m_hoursField->setVisible(courtesy.hours.has_value());
    m_limitsGames->setChecked(courtesy.gamesPerHour.has_value());
    m_limitsGames->setText(tr("At most %Ln games an hour", nullptr, m_gamesPerHour));
    m_gamesField->setText(QString::number(m_gamesPerHour));
    m_gamesField->setVisible(courtesy.gamesPerHour.has_value());
    m_startsAtLogin->setChecked(autostart::isEnabled());
}

void ShareCard::change(const std::function<void(Offer&)>& edit) {
    complain({});
    m_volunteer.changeShare(edit);
    present();
}

void ShareCard::takeHours() {
    if (!m_hoursField->isModified())
        return;
    if (const auto hours = fishnet::Hours::parse(m_hoursField->text().toStdString()))
        change([&](Offer& offer) { offer.courtesy.hours = *hours; });
    else
        complain(fail("the hours must be two times, such as 22:00-08:00"));
}

void ShareCard::takeGames() {
    if (!m_gamesField->isModified())
        return;
    if (const int games = QLocale().toInt(m_gamesField->text()); games > 0)
        change([&](Offer& offer) { offer.courtesy.gamesPerHour = games; });
    else
        complain(fail("the games an hour must be a positive number"));
}

void ShareCard::complain(const Result<>& result) {
    m_complaint->setText(result ? QString() : Format::sentence(result.error().message));
    m_complaint->setHidden(result.has_value());
}

int ShareCard::megabytes() const {
    const host::Capacity& capacity = m_volunteer.store().capacity();
    return m_offer.memory > 0 ? std::min(m_offer.memory, fishnet::mostMemory(m_offer.cores, capacity))
                              : fishnet::defaultMemory(m_offer.cores, capacity);
}

int ShareCard::megabytesAt(int step) const {
    return m_offer.cores * (fishnet::leastMemory << step);
}

int ShareCard::stepOf(int megabytes) const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(megabytes / megabytesAt(1))));
}

} // namespace shoal::ui
