#pragma once

#include "ui/analyse/review_sight.h"
#include "ui/parts/card.h"

namespace shoal::ui {

/// What the engine makes of the selected move, what it would have played, and how it would go on.
class AdviceCard : public Card {
    Q_OBJECT

public:
    AdviceCard();

    void present(const review::Game& game, const Viewpoint& viewpoint);

signals:
    void chosen(shoal::ui::LinePlace place);

private:
    class Section;

    void presentVerdict(const review::Game& game, int played);

    Label* m_move = new Label({}, Type::Title);
    Label* m_verdict = new Label;
    Label* m_eval = new Label({}, Type::Figure);
    Label* m_comment = paragraph();
    Section* m_instead;
    Section* m_onward;
};

} // namespace shoal::ui
