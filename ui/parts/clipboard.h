#pragma once

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>
#include <QWidget>

namespace shoal::ui {

/// Says below the button that it has been done.
inline void copyText(const std::string& text, QWidget* button) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    QToolTip::showText(button->mapToGlobal(button->rect().bottomLeft()),
                       QGuiApplication::translate("Clipboard", "Copied"), button, {}, 1500);
}

} // namespace shoal::ui
