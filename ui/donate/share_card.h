#pragma once

#include "ui/donate/volunteer.h"
#include "ui/parts/card.h"

#include <QLineEdit>

namespace shoal::ui {

class Dial;
class Switch;

/// The cores, the memory, and when to leave the computer alone. Each change applies at once.
class ShareCard : public Card {
    Q_OBJECT

public:
    explicit ShareCard(Volunteer& volunteer);

    /// Shows what is saved.
    void present();

private:
    void connectControls();
    void change(const std::function<void(donation::Offer&)>& edit);
    void takeHours();
    void takeGames();
    void complain(const Result<>& result);
    int megabytes() const;
    int megabytesAt(int step) const;
    /// The last step that takes no more.
    int stepOf(int megabytes) const;

    Volunteer& m_volunteer;
    donation::Offer m_offer;
    /// These two are remembered while their switches are off.
    fishnet::Hours m_hours{QTime(22, 0), QTime(8, 0)};
    int m_gamesPerHour = 10;

    Dial* m_cores;
    Dial* m_memory;
    Label* m_footprint = paragraph({}, Type::Small);
    Switch* m_givesWay;
    Switch* m_pausesOnBattery;
    Switch* m_keepsHours;
    QLineEdit* m_hoursField = new QLineEdit;
    Switch* m_limitsGames;
    QLineEdit* m_gamesField = new QLineEdit;
    Switch* m_startsAtLogin;
    Label* m_complaint = paragraph({}, Type::Small, Tone::Bad);
};

} // namespace shoal::ui
