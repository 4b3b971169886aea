#include "ui/analyse/review_stage.h"

#include "ui/analyse/advice_card.h"
#include "ui/analyse/mark_list.h"
#include "ui/analyse/player_card.h"
#include "ui/game/chart_view.h"
#include "ui/game/game_board.h"
#include "ui/game/move_list.h"
#include "ui/game/stage_layout.h"
#include "ui/game/step_buttons.h"
#include "ui/parts/key.h"

namespace shoal::ui {

ReviewStage::ReviewStage()
    : m_board(new GameBoard),
      m_players{new PlayerCard(chess::Color::White), new PlayerCard(chess::Color::Black)},
      m_advice(new AdviceCard),
      m_marks(new MarkList),
      m_marksCard(new Card(tr("Costliest moves"))),
      m_moves(new MoveList),
      m_chart(new ChartView),
      m_chartCard(new Card(tr("Winning chances"))) {
    constexpr QSize leastSize(840, 420);
    auto* steps = new StepButtons(tr("Last move"));
    m_movesCard = m_moves->inCard(steps);
    m_chart->setAccessibleName(tr("Chart: winning chances"));
    m_marksCard->body()->addWidget(m_marks);
    m_chartCard->body()->addWidget(m_chart);
    for (QWidget* part : std::initializer_list<QWidget*>{m_board, m_players.black, m_advice, m_marksCard,
                                                         m_players.white, m_movesCard, m_chartCard})
        part->setParent(this);
    setMinimumSize(leastSize);
    setFocusProxy(m_board);
    bindKeys();

    const auto choosePly = [this](int ply) { look(ply - m_game.plyAfter(0)); };
    connect(m_moves, &MoveList::chosen, this, choosePly);
    connect(m_chart, &ChartView::chosen, this, choosePly);
    connect(m_marks, &MarkList::chosen, this, [this](int index) { look(index + 1); });
    connect(steps, &StepButtons::stepped, this, &ReviewStage::step);
    connect(m_advice, &AdviceCard::chosen, this, [this](LinePlace place) { look(m_viewpoint.played, place); });
    for (const chess::Color side : chess::bothColors)
        connect(m_players[side], &PlayerCard::markChosen, this, std::bind_front(&ReviewStage::goToMarkOf, this, side));
}

void ReviewStage::bindKeys() {
    new Key(this, {Qt::Key_Up}, tr("The previous marked move"), [this] { goToMark(-1); });
    new Key(this, {Qt::Key_Down}, tr("The next marked move"), [this] { goToMark(1); });
    new Key(this, {Qt::Key_B}, tr("Play the better line"), [this] {
        if (const int played = m_viewpoint.played; !lineInstead(m_game, played).empty())
            look(played, LinePlace{played - 1});
    });
    new Key(this, {Qt::Key_L}, tr("Play the best line from here"),
            [this] { look(m_viewpoint.played, LinePlace{m_viewpoint.played}); });
}

void ReviewStage::present(const review::Game& game, state::GameId id) {
    m_game = game;
    if (std::exchange(m_id, id) != id)
        m_viewpoint = {.isFlipped = m_viewpoint.isFlipped};
    for (const chess::Color side : chess::bothColors)
        m_players[side]->present(game);
    m_marks->present(game);
    look(m_viewpoint.played, m_viewpoint.inLine);
    m_chart->setPlot(chancesPlotOf(game, sightOf(game, id, m_viewpoint)));
}

void ReviewStage::setFlipped(bool isFlipped) {
    m_viewpoint.isFlipped = isFlipped;
    look(m_viewpoint.played, m_viewpoint.inLine);
}

std::string ReviewStage::fen() const {
    return m_id ? sightOf(m_game, *m_id, m_viewpoint).moment.fen : "";
}

bool ReviewStage::leaveLine() {
    const bool wasInLine = m_viewpoint.inLine.has_value();
    look(m_viewpoint.played);
    return wasInLine;
}

void ReviewStage::look(int played, std::optional<LinePlace> inLine) {
    if (!m_id)
        return;
    m_viewpoint.played = std::clamp(played, 0, m_game.length());
    const bool isThere = inLine && inLine->step >= 0 && inLine->step < std::ssize(lineAfter(m_game, inLine->from));
    m_viewpoint.inLine = isThere ? inLine : std::nullopt;

    const Sight sight = sightOf(m_game, *m_id, m_viewpoint);
    m_board->present(sight);
    m_moves->present(sight);
    m_advice->present(m_game, m_viewpoint);
    m_chart->setSelectedPly(m_game.plyAfter(m_viewpoint.played));
    arrange();
}

/// Single steps stay in a line, and lead back to the game at its start.
void ReviewStage::step(int plies) {
    const std::optional<LinePlace> place = m_viewpoint.inLine;
    if (!place || std::abs(plies) > 1)
        look(m_viewpoint.played + plies);
    else if (place->step + plies < std::ssize(lineAfter(m_game, place->from)))
        look(m_viewpoint.played, LinePlace{place->from, place->step + plies});
}

void ReviewStage::goToMark(int direction) {
    for (int played = m_viewpoint.played + direction; played > 0 && played <= m_game.length(); played += direction) {
        if (markOf(m_game, played - 1))
            return look(played);
    }
}

void ReviewStage::goToMarkOf(chess::Color side, review::Mark mark) {
    const std::vector<int> marked = movesMarked(m_game, side, mark);
    const auto next = std::ranges::lower_bound(marked, m_viewpoint.played);
    if (!marked.empty())
        look((next == marked.end() ? marked.front() : *next) + 1);
}

void ReviewStage::resizeEvent(QResizeEvent*) {
    arrange();
}

void ReviewStage::arrange() {
    constexpr int leastAdviceHeight = 240;
    constexpr int leastMarksHeight = 120;
    const StageLayout places(size(), *m_board);
    const int playerHeight = m_players.white->sizeHint().height();
    const QRect top(places.middle.topLeft(), QSize(places.middle.width(), playerHeight));
    const chess::Color above = m_viewpoint.isFlipped ? chess::Color::White : chess::Color::Black;
    m_board->setGeometry(places.board);
    m_players[above]->setGeometry(top);
    const QRect between = places.middle.adjusted(0, playerHeight + space::gap, 0, -playerHeight - space::gap);
    const int adviceHeight = std::max(between.height() / 2, leastAdviceHeight);
    const QRect marks = between.adjusted(0, adviceHeight + space::gap, 0, 0);
    m_marksCard->setGeometry(marks);
    m_marksCard->setVisible(marks.height() >= leastMarksHeight);
    m_advice->setGeometry(m_marksCard->isHidden() ? between
                                                  : QRect(between.topLeft(), QSize(between.width(), adviceHeight)));
    m_players[opposite(above)]->setGeometry(top.translated(0, places.middle.height() - playerHeight));
    m_movesCard->setGeometry(places.side);
    m_chartCard->setGeometry(places.lower);
}

} // namespace shoal::ui
