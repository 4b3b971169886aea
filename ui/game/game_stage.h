#pragma once

#include "core/base/preferences.h"
#include "ui/game/engine_panel.h"

namespace shoal::ui {

class ChartRow;
class EngineDetails;
class GameBoard;
class MoveList;
class PositionCard;

/// The board, the engines' panels, the moves and the charts. The board's shape decides how they share the room.
class GameStage : public QWidget {
    Q_OBJECT

public:
    /// The buttons go above the moves.
    GameStage(Preferences& preferences, QWidget* stepButtons);

    /// The move or the game has changed.
    void present(const Sight& sight);
    /// Only what the engines think has changed.
    void presentThinking(const Sight& sight);
    /// The engines' options and messages take the place of the charts. They are filled at the next `present`.
    void showDetails(bool isOn);

    EnginePanel& panel(chess::Color side) const { return *m_panels[side]; }
    const GameBoard& board() const { return *m_board; }

signals:
    void chosen(int ply);
    void optionsAsked();
    void pictureTaken(const QImage& picture);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    GameBoard* m_board;
    chess::ByColor<EnginePanel*> m_panels;
    MoveList* m_moves;
    PositionCard* m_position;
    QWidget* m_side = new QWidget;
    ChartRow* m_charts;
    EngineDetails* m_details;
    bool m_isFlipped = false;
};

} // namespace shoal::ui
