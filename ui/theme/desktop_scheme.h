#pragma once

#include "ui/theme/theme.h"

#include <QDBusVariant>
#include <QObject>

namespace shoal::ui {

/// Whether the desktop is dark or light, as its settings portal tells. Dark where there is no portal.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    DesktopScheme();

    Scheme scheme() const { return m_scheme; }

signals:
    void changed(shoal::ui::Scheme scheme);

private:
    Q_SLOT void onSetting(const QString& group, const QString& key, const QDBusVariant& value);

    Scheme m_scheme = Scheme::Dark;
};

} // namespace shoal::ui
