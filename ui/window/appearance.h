#pragma once

#include "core/base/preferences.h"
#include "ui/theme/theme.h"

class QMenu;

namespace shoal::ui {

/// The user's choice of theme and board. It is applied from the moment that this is made.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Preferences& preferences, Scheme desktop);

    void setDesktopScheme(Scheme scheme);
    void offerChoices(QMenu* menu);

private:
    void apply() const;

    Preferences& m_preferences;
    Scheme m_desktop;
};

} // namespace shoal::ui
