#pragma once

#include "core/review/judgement.h"
#include "ui/parts/button.h"
#include "ui/parts/card.h"

namespace shoal::ui {

/// How well one side has played: its accuracy, and a count of each mark that leads to those moves.
class PlayerCard : public Card {
    Q_OBJECT

public:
    explicit PlayerCard(chess::Color side);

    void present(const review::Game& game);

signals:
    void markChosen(shoal::review::Mark mark);

private:
    class Count;

    chess::Color m_side;
    Label* m_name = new Label({}, Type::Lead);
    Label* m_detail;
    Label* m_accuracy = new Label({}, Type::Figure);
    std::vector<Count*> m_counts;
};

} // namespace shoal::ui
