#include "ui/game/game_stage.h"

#include "ui/game/chart_row.h"
#include "ui/game/engine_details.h"
#include "ui/game/game_board.h"
#include "ui/game/move_list.h"
#include "ui/game/position_card.h"

namespace shoal::ui {

GameStage::GameStage(Preferences& preferences, QWidget* stepButtons)
    : m_board(new GameBoard),
      m_panels{new EnginePanel(chess::Color::White), new EnginePanel(chess::Color::Black)},
      m_moves(new MoveList),
      m_position(new PositionCard),
      m_charts(new ChartRow(preferences)),
      m_details(new EngineDetails) {
    constexpr QSize leastSize(840, 420);
    auto* moves = new Card(tr("Moves"));
    moves->addToHeading(stepButtons);
    moves->body()->addWidget(m_moves);
    moves->layout()->setContentsMargins(space::gap, space::tight, space::tight, space::small);
    moves->layout()->setSpacing(0);
    m_side->setLayout(column({{moves, 1}, m_position}));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_board, m_panels.black, m_panels.white, m_side, m_charts, m_details})
        part->setParent(this);
    m_details->hide();
    setMinimumSize(leastSize);

    connect(m_moves, &MoveList::chosen, this, &GameStage::chosen);
    connect(m_charts, &ChartRow::chosen, this, &GameStage::chosen);
    connect(m_charts, &ChartRow::pictureTaken, this, &GameStage::pictureTaken);
    for (const chess::Color side : chess::bothColors)
        connect(m_panels[side], &EnginePanel::optionsAsked, this, &GameStage::optionsAsked);
}

void GameStage::present(const Sight& sight) {
    presentThinking(sight);
    m_moves->present(sight);
    m_position->present(sight);
    m_isFlipped = sight.isFlipped;
    arrange();
}

void GameStage::presentThinking(const Sight& sight) {
    m_board->present(sight);
    for (const chess::Color side : chess::bothColors)
        m_panels[side]->present(sight);
    if (m_details->isHidden())
        m_charts->present(sight);
    else
        m_details->present(sight);
}

void GameStage::showDetails(bool isOn) {
    m_charts->setHidden(isOn);
    m_details->setVisible(isOn);
}

void GameStage::resizeEvent(QResizeEvent*) {
    arrange();
}

void GameStage::arrange() {
    constexpr int leastPanelWidth = 400;
    // The panels gain nothing from great height, so a tall window gives more of it to the charts.
    const int chartsHeight = std::max(height() * (height() > 1100 ? 36 : 23) / 100, 120);
    // A multiple of 8 leaves no margin around a chessboard.
    const int upper = (height() - chartsHeight - space::gap) / 8 * 8;
    const int sideWidth = std::clamp(width() * 18 / 100, 256, 380);
    const int panelsEnd = width() - sideWidth - space::gap;
    const int boardWidth = std::min(m_board->widthAt(upper), std::max(panelsEnd - leastPanelWidth, panelsEnd * 2 / 5));
    const int panelHeight = (upper - space::gap) / 2;
    const QRect top(QPoint(boardWidth + space::gap, 0), QPoint(panelsEnd - 1, panelHeight - 1));
    const QRect lower(0, upper + space::gap, width(), height() - upper - space::gap);

    m_board->setGeometry(0, 0, boardWidth, upper);
    // Each engine sits on its own side of the board.
    const chess::Color above = m_isFlipped ? chess::Color::White : chess::Color::Black;
    m_panels[above]->setGeometry(top);
    m_panels[opposite(above)]->setGeometry(top.translated(0, upper - panelHeight));
    m_side->setGeometry(width() - sideWidth, 0, sideWidth, upper);
    m_charts->setGeometry(lower);
    m_charts->setEvalWidth(boardWidth);
    m_details->setGeometry(lower);
}

} // namespace shoal::ui
