#include "ui/window/appearance.h"

namespace shoal::ui {
namespace {

constexpr Preference<SchemeChoice> schemePreference{"appearance/scheme"};
constexpr Preference<BoardStyle> boardPreference{"appearance/board"};

} // namespace

Appearance::Appearance(Preferences& preferences, Scheme desktop) : m_preferences(preferences), m_desktop(desktop) {
    apply();
}

SchemeChoice Appearance::scheme() const {
    return m_preferences.get(schemePreference);
}

BoardStyle Appearance::board() const {
    return m_preferences.get(boardPreference);
}

void Appearance::setScheme(SchemeChoice choice) {
    m_preferences.set(schemePreference, choice);
    apply();
}

void Appearance::setBoard(BoardStyle style) {
    m_preferences.set(boardPreference, style);
    apply();
}

void Appearance::setDesktopScheme(Scheme scheme) {
    m_desktop = scheme;
    apply();
}

void Appearance::apply() const {
    const SchemeChoice choice = scheme();
    applyTheme(choice == SchemeChoice::Dark    ? Scheme::Dark
               : choice == SchemeChoice::Light ? Scheme::Light
                                               : m_desktop,
               board());
}

} // namespace shoal::ui
