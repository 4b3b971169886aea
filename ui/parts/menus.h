#pragma once

#include "ui/parts/format.h"

#include <QActionGroup>
#include <QMenu>

namespace shoal::ui {

/// Adds items to a menu of which one is marked, and calls `choose` with the place of the one that is picked.
inline void addChoice(QMenu* menu, const QStringList& names, qsizetype current,
                      const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action =
            group->addAction(menu->addAction(Format::menuText(names[index]), menu, [=] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

/// A menu that is filled anew each time it opens.
inline QMenu* freshMenu(QWidget* parent, const std::function<void(QMenu*)>& fill) {
    auto* menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        qDeleteAll(menu->findChildren<QActionGroup*>());
        fill(menu);
    });
    return menu;
}

} // namespace shoal::ui
