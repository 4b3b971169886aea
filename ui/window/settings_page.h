#pragma once

#include <QScrollArea>

namespace shoal::ui {

class Appearance;
class Card;
class Sounds;

/// The theme, the board's colours and the sounds; the shortcuts; and whose work Shoal shows.
class SettingsPage : public QScrollArea {
    Q_OBJECT

public:
    SettingsPage(Appearance& appearance, Sounds& sounds);

    void setVisible(bool isVisible) override;

signals:
    void fullScreenAsked();

private:
    void fill();
    Card* makeAppearanceCard();
    QLayout* makeSchemeChoice();
    QLayout* makeBoardChoice();
    Card* makeSoundsCard();
    static Card* makeAboutCard();

    Appearance& m_appearance;
    Sounds& m_sounds;
};

} // namespace shoal::ui
