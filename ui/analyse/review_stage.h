#pragma once

#include "core/review/judgement.h"
#include "ui/analyse/review_sight.h"

#include <QWidget>

namespace shoal::ui {

class AdviceCard;
class Card;
class ChartView;
class GameBoard;
class MarkList;
class MoveList;
class PlayerCard;

/// One analysed game, laid out as a watched one is, with the players' figures and the advice in the engines' place.
class ReviewStage : public QWidget {
    Q_OBJECT

public:
    ReviewStage();

    /// The game must have been replayed. Another id starts at its beginning.
    void present(const review::Game& game, state::GameId id);
    void setFlipped(bool isFlipped);
    /// Of the position on the board, which may be in a line of the engine's.
    std::string fen() const;
    /// False if no line of the engine's was on the board.
    bool leaveLine();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void bindKeys();
    void look(int played, std::optional<LinePlace> inLine = {});
    void step(int plies);
    void goToMark(int direction);
    void goToMarkOf(chess::Color side, review::Mark mark);
    void arrange();

    review::Game m_game;
    std::optional<state::GameId> m_id;
    Viewpoint m_viewpoint;

    GameBoard* m_board;
    chess::ByColor<PlayerCard*> m_players;
    AdviceCard* m_advice;
    MarkList* m_marks;
    Card* m_marksCard;
    MoveList* m_moves;
    Card* m_movesCard;
    ChartView* m_chart;
    Card* m_chartCard;
};

} // namespace shoal::ui
