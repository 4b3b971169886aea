#pragma once

#include "ui/parts/card.h"

namespace shoal::ui {

class Key;

/// Every shortcut of a window, as its parts have bound them by now.
class KeyList : public Card {
    Q_OBJECT

public:
    explicit KeyList(const QWidget& window);

private:
    static QLayout* sectionOf(const QString& title, const QList<const Key*>& keys);
};

} // namespace shoal::ui
