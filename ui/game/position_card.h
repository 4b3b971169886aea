#pragma once

#include "ui/game/sight.h"
#include "ui/parts/card.h"

namespace shoal::ui {

/// The result, the material, and how near the game is to ending by each rule.
class PositionCard : public Card {
    Q_OBJECT

public:
    PositionCard();

    void present(const Sight& sight);

private:
    class Entry;

    Entry* addEntry(const QString& title, const QString& explanation);

    Label* m_result = new Label({}, Type::Strong, Tone::Accent);
    Entry* m_material;
    Entry* m_fifty;
    Entry* m_repetition;
    Entry* m_draw;
    Entry* m_win;
    Entry* m_tablebase;
};

} // namespace shoal::ui
