#include "ui/theme/desktop_scheme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusReply>

namespace shoal::ui {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

DesktopScheme::DesktopScheme() {
    qRegisterMetaType<QDBusVariant>(); // The slot is found by the names of its types.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(onSetting(QString, QString, QDBusVariant)));

    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read.setArguments({appearanceGroup, schemeKey});
    const auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusReply<QVariant> reply = *call; reply.isValid())
            onSetting(appearanceGroup, schemeKey, reply.value().value<QDBusVariant>());
    });
}

void DesktopScheme::onSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr int prefersDark = 1;
    if (group != appearanceGroup || key != schemeKey)
        return;
    m_scheme = value.variant().toInt() == prefersDark ? Scheme::Dark : Scheme::Light;
    emit changed(m_scheme);
}

} // namespace shoal::ui
