#pragma once

#include "ui/game/sight.h"
#include "ui/parts/card.h"

namespace shoal::ui {

class BoardView;
class LineView;
class Logo;

/// What one engine thinks.
class EnginePanel : public Card {
    Q_OBJECT

public:
    /// What changes between events.
    struct Times {
        Duration clock{};
        /// Of the search under way.
        std::optional<Duration> thinking;
        /// The source has fallen silent.
        bool isStale = false;
    };

    explicit EnginePanel(chess::Color side);

    void present(const Sight& sight);
    void showTimes(const Sight& sight, const Times& times);

signals:
    void optionsAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Figure;
    class ChancesBar;

    void showFigures(const Sight& sight);
    void showPickedMove();
    void fitParts();
    QString activityOf(const Sight& sight, const Times& times) const;
    QString agreementOf(const insight::Moment& moment) const;

    chess::Color m_side;
    Logo* m_logo;
    Label* m_name = new Label({}, Type::Strong);
    Label* m_activity = new Label({}, Type::Small, Tone::Dim);
    Label* m_clock = new Label({}, Type::Title, Tone::Dim);
    Label* m_eval = new Label({}, Type::Figure);
    Figure* m_depth;
    Figure* m_nodes;
    Figure* m_speed;
    Figure* m_tablebase;
    Figure* m_eps;
    ChancesBar* m_chances;
    Label* m_chancesText = new Label({}, Type::Small, Tone::Dim);
    LineView* m_line;
    Label* m_agreement = new Label({}, Type::Small, Tone::Dim);
    BoardView* m_board;
    QWidget* m_lower = new QWidget;
    QWidget* m_words;

    std::optional<state::GameId> m_game;
    std::string m_fen;
    bool m_isFlipped = false;
};

} // namespace shoal::ui
