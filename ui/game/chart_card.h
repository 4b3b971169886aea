#pragma once

#include "ui/game/chart_view.h"
#include "ui/parts/card.h"

class QMenu;

namespace shoal::ui {

class Button;

/// A chart under its title, with a menu of choices.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(const std::function<void(QMenu*)>& offerChoices);

    ChartView* view() const { return m_view; }
    void present(const QString& title, Plot plot, const QString& detail = {});

signals:
    void pictureTaken(const QImage& picture);

private:
    ChartView* m_view = new ChartView;
    Button* m_choices;
};

} // namespace shoal::ui
