#pragma once

#include "ui/game/sight.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// Both engines' options, and what they have said during the game.
class EngineDetails : public QWidget {
    Q_OBJECT

public:
    EngineDetails();

    void present(const Sight& sight);

private:
    void showOptions(const Sight& sight, chess::Color side);
    void showMessages(const Sight& sight);

    chess::ByColor<Card*> m_cards{new Card, new Card};
    chess::ByColor<Table*> m_options{new Table(tr("Options of White")), new Table(tr("Options of Black"))};
    Table* m_messages = new Table(tr("Engine messages"));
};

} // namespace shoal::ui
