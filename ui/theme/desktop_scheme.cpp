#include "ui/theme/desktop_scheme.h"

#include <QDBusConnection>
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
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(onSetting(QString, QString, QDBusVariant)));

    // Waiting briefly keeps the window from opening in the wrong scheme.
    constexpr int patienceMs = 300;
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read.setArguments({appearanceGroup, schemeKey});
    if (const QDBusReply<QVariant> reply = bus.call(read, QDBus::Block, patienceMs); reply.isValid())
        onSetting(appearanceGroup, schemeKey, reply.value().value<QDBusVariant>());
}

void DesktopScheme::onSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    constexpr int prefersDark = 1;
    if (group != appearanceGroup || key != schemeKey)
        return;
    m_scheme = value.variant().toInt() == prefersDark ? Scheme::Dark : Scheme::Light;
    emit changed(m_scheme);
}

} // namespace shoal::ui
