#pragma once

#include "core/base/preferences.h"
#include "core/review/settings.h"
#include "ui/parts/button.h"

namespace shoal::ui {

/// How deep to analyse, with which engine, and by which custom rules. The choices are remembered.
class OptionsMenu : public QObject {
    Q_OBJECT

public:
    OptionsMenu(Preferences& preferences, QWidget* page);

    Button* button() const { return m_button; }
    review::Wishes wishes() const;

signals:
    void changed();

private:
    void fill(QMenu* menu);
    void offerFile(QMenu* menu, const Preference<QString>& preference, const QString& question);

    Preferences& m_preferences;
    Button* m_button;
};

} // namespace shoal::ui
