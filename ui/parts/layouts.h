#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QWidget>

namespace shoal::ui {

/// A widget or a layout in a row or a column, with its share of the spare room.
struct Item {
    Item(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    Item(QLayout* part, int share = 0) : layout(part), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// Empty room that grows.
inline Item spring() {
    return {static_cast<QWidget*>(nullptr), 1};
}

inline QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

inline QBoxLayout* row(std::initializer_list<Item> items, int spacing = space::gap) {
    return box(QBoxLayout::LeftToRight, items, spacing);
}

inline QBoxLayout* column(std::initializer_list<Item> items, int spacing = space::gap) {
    return box(QBoxLayout::TopToBottom, items, spacing);
}

inline QBoxLayout* padded(QBoxLayout* layout, int horizontal = space::padding, int vertical = space::padding) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

/// Lets a layout be hidden or sized as one.
inline QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace shoal::ui
