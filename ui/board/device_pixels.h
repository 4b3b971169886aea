#pragma once

#include <QPainter>

namespace shoal::ui {

/// While it lives, a painter's units are the screen's own pixels, whatever the scale factor.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter) : m_painter(painter), m_toDevice(painter.deviceTransform()) {
        painter.save();
        painter.setWorldTransform(m_toDevice.inverted(), true);
    }
    ~DevicePixels() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(DevicePixels)

    QRect map(const QRect& rect) const { return m_toDevice.mapRect(rect); }

private:
    QPainter& m_painter;
    QTransform m_toDevice;
};

} // namespace shoal::ui
