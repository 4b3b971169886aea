#include "ui/window/focus.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QHelpEvent>
#include <QLayout>
#include <QScrollArea>

namespace shoal::ui {
namespace {

void addWidgetsOf(const QLayout& layout, QWidgetList& widgets) {
    for (int place = 0; place < layout.count(); ++place) {
        if (QLayoutItem* item = layout.itemAt(place); item->widget())
            widgets << item->widget();
        else if (item->layout())
            addWidgetsOf(*item->layout(), widgets);
    }
}

void addInReadingOrder(QWidget* widget, QWidgetList& all) {
    all << widget;
    QWidgetList parts;
    if (widget->layout())
        addWidgetsOf(*widget->layout(), parts);
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow() && !parts.contains(child))
            parts << child;
    }
    for (QWidget* part : std::as_const(parts))
        addInReadingOrder(part, all);
}

bool isTabStop(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible() && widget->isEnabled() &&
           !widget->focusProxy();
}

} // namespace

bool moveFocus(QWidget& window, bool isForwards) {
    QWidgetList all;
    addInReadingOrder(&window, all);
    if (!isForwards)
        std::ranges::reverse(all);
    std::ranges::rotate(all, all.begin() + all.indexOf(window.focusWidget()) + 1);
    const auto next = std::ranges::find_if(all, isTabStop);
    if (next == all.end())
        return false;
    QWidget* const control = *next;
    control->setFocus(isForwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* around = control->parentWidget(); around; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around))
            area->ensureWidgetVisible(control);
    }
    return true;
}

void showToolTipOfFocus(const QWidget& window) {
    QWidget* focused = window.focusWidget();
    if (!focused)
        return;
    // Versions of Qt differ in whether an item view's cursor counts from its viewport.
    const auto* items = qobject_cast<QAbstractItemView*>(focused);
    const QPoint place =
        (items ? items->visualRect(items->currentIndex()) : focused->inputMethodQuery(Qt::ImCursorRectangle).toRect())
            .center();
    const auto* area = qobject_cast<QAbstractScrollArea*>(focused);
    QWidget* target = area ? area->viewport() : focused;
    QHelpEvent help(QEvent::ToolTip, place, target->mapToGlobal(place));
    QApplication::sendEvent(target, &help);
}

} // namespace shoal::ui
