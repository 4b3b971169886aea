#pragma once

#include "core/base/preferences.h"
#include "ui/theme/theme.h"

namespace shoal::ui {

enum class SchemeChoice : std::uint8_t { Desktop, Dark, Light };

/// The user's choice of theme and board. It is applied from the moment that this is made.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Preferences& preferences, Scheme desktop);

    SchemeChoice scheme() const;
    BoardStyle board() const;
    void setScheme(SchemeChoice choice);
    void setBoard(BoardStyle style);
    void setDesktopScheme(Scheme scheme);

private:
    void apply() const;

    Preferences& m_preferences;
    Scheme m_desktop;
};

} // namespace shoal::ui
