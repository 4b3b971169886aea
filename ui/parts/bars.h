#pragma once

#include <QVariant>
#include <QWidget>

/// Bars of controls, which fold away in full screen.
namespace shoal::ui {

inline constexpr const char* barProperty = "isBar";

inline void markAsBar(QWidget* widget) {
    widget->setProperty(barProperty, true);
}

inline bool isBar(const QObject* object) {
    return object->property(barProperty).toBool();
}

} // namespace shoal::ui
