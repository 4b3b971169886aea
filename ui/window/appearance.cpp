#include "ui/window/appearance.h"

#include "ui/parts/menus.h"

namespace shoal::ui {
namespace {

enum class SchemeChoice : std::uint8_t { Desktop, Dark, Light };

constexpr Preference<SchemeChoice> schemePreference{"appearance/scheme"};
constexpr Preference<BoardStyle> boardPreference{"appearance/board"};

} // namespace

Appearance::Appearance(Preferences& preferences, Scheme desktop) : m_preferences(preferences), m_desktop(desktop) {
    apply();
}

void Appearance::setDesktopScheme(Scheme scheme) {
    m_desktop = scheme;
    apply();
}

void Appearance::offerChoices(QMenu* menu) {
    const auto offer = [&]<typename Choice>(Preference<Choice> preference, const QStringList& names) {
        addChoice(menu, names, static_cast<int>(m_preferences.get(preference)), [this, preference](int index) {
            m_preferences.set(preference, static_cast<Choice>(index));
            apply();
        });
    };
    offer(schemePreference, {tr("Like the desktop"), tr("Dark"), tr("Light")});
    menu->addSeparator();
    offer(boardPreference, {tr("Slate board"), tr("Walnut board"), tr("Meadow board"), tr("Ocean board")});
}

void Appearance::apply() const {
    const SchemeChoice choice = m_preferences.get(schemePreference);
    const Scheme scheme = choice == SchemeChoice::Dark    ? Scheme::Dark
                          : choice == SchemeChoice::Light ? Scheme::Light
                                                          : m_desktop;
    applyTheme(scheme, m_preferences.get(boardPreference));
}

} // namespace shoal::ui
