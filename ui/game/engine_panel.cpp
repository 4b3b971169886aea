#include "ui/game/engine_panel.h"

#include "core/state/forfeits.h"
#include "ui/board/board_view.h"
#include "ui/game/line_view.h"
#include "ui/game/logo.h"
#include "ui/parts/button.h"
#include "ui/parts/painting.h"

#include <QPainterPath>

namespace shoal::ui {
namespace {

using Activity = insight::Thought::Activity;

/// Its text then moves nothing around it.
Label* steady(Label* label, const QString& name) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setAccessibleName(name);
    return label;
}

QString percent(double share) {
    return Format::percent(qRound(100 * share));
}

/// For a game without clocks, if all engines have the same limit.
QString nodeLimitIn(const state::Tournament& tournament) {
    const auto& configs = tournament.start->config.timeControl.configs;
    const auto isAlike = [&](const events::TimeConfig& each) {
        return each.limitsNodes && each.nodes == configs.front().nodes;
    };
    return !configs.empty() && std::ranges::all_of(configs, isAlike) ? Format::timeControl(configs.front()) : QString();
}

/// Only the last position shows it.
std::optional<events::GameResult> forfeitInSight(const Sight& sight, chess::Color side) {
    const bool isAtEnd = sight.moment.played == sight.play().plies.size();
    return isAtEnd && forfeiterOf(*sight.game) == side ? sight.game->result : std::nullopt;
}

QString offenceOf(const events::GameResult& result) {
    if (result.reason != events::Reason::TimeLoss)
        return Format::reason(result);
    return result.timeOverrun ? EnginePanel::tr("overran its clock by %L1 ms").arg(result.timeOverrun->count())
                              : EnginePanel::tr("ran out of time");
}

} // namespace

class EnginePanel::Figure : public QWidget {
public:
    explicit Figure(const QString& title) : m_value(steady(new Label, title)) {
        setLayout(column({spring(), steady(new Label(title, Type::Small, Tone::Dim), {}), m_value, spring()}, 0));
    }

    void set(bool isKnown, const QString& text) { m_value->setText(isKnown ? text : "–"); }

private:
    Label* m_value;
};

class EnginePanel::ChancesBar : public QWidget {
public:
    ChancesBar() { setFixedHeight(space::dot); }

    void set(const insight::Chances& chances) {
        if (std::exchange(m_chances, chances) != chances)
            update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        if (m_chances == insight::Chances())
            return;
        QPainter painter(this);
        const QRectF bar = rect();
        const auto paintPart = [&](double from, double share, const QColor& color) {
            painter.setClipRect(QRectF(from * bar.width(), 0, share * bar.width(), bar.height()));
            paintRounded(painter, bar, color, bar.height() / 2);
        };
        paintPart(0, m_chances.white, theme().board.men.white);
        paintPart(m_chances.white, m_chances.draw, theme().faint);
        paintPart(1 - m_chances.black, m_chances.black, theme().board.men.black);
        painter.setClipping(false);
        painter.setPen(theme().faint);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(bar.adjusted(0.5, 0.5, -0.5, -0.5), bar.height() / 2, bar.height() / 2);
    }

private:
    insight::Chances m_chances;
};

EnginePanel::EnginePanel(chess::Color side)
    : m_side(side),
      m_logo(new Logo(side)),
      m_depth(new Figure(tr("Depth"))),
      m_nodes(new Figure(tr("Nodes"))),
      m_speed(new Figure(tr("Speed"))),
      m_tablebase(new Figure(tr("TB hits"))),
      m_eps(new Figure(tr("EPS", "network evaluations a second"))),
      m_chances(new ChancesBar),
      m_line(new LineView(side)),
      m_board(new BoardView),
      m_words(widgetOf(
          column({m_chances, steady(m_chancesText, tr("Chances")), {m_line, 1}, steady(m_agreement, tr("Agreement"))},
                 space::tight))) {
    const bool isWhite = side == chess::Color::White;
    setAccessibleName(isWhite ? tr("White's engine") : tr("Black's engine"));
    Button* options = Button::withIconOnly(isWhite ? tr("White's options") : tr("Black's options"), "sliders",
                                           Button::Emphasis::Quiet);
    m_clock->setAccessibleName(tr("Clock"));
    m_clock->setAlignment(Qt::AlignRight);
    m_clock->setMinimumWidth(m_clock->fontMetrics().horizontalAdvance("0:00:00") + space::tight);
    m_eval->setAccessibleName(tr("Eval"));
    m_eval->setFixedWidth(m_eval->fontMetrics().horizontalAdvance("+00.00") + space::tight);
    m_board->setAccessibleName(tr("Board of the line"));
    m_board->setMinimumSize(1, 1);
    m_board->setParent(m_lower);
    m_words->setParent(m_lower);

    QBoxLayout* names = column({steady(m_name, tr("Name")), steady(m_activity, tr("Activity"))}, 0);
    body()->addLayout(row({m_logo, {names, 1}, row({m_clock, options}, space::tight)}));
    body()->addLayout(
        row({m_eval, {m_depth, 5}, {m_nodes, 5}, {m_speed, 6}, {m_tablebase, 5}, {m_eps, 4}}, space::small));
    body()->addWidget(m_lower, 1);
    body()->setSpacing(space::tight);
    connect(options, &Button::clicked, this, &EnginePanel::optionsAsked);
    connect(m_line, &LineView::pickChanged, this, &EnginePanel::showPickedMove);
}

void EnginePanel::present(const Sight& sight) {
    const insight::Thought& thought = sight.moment.thoughts[m_side];
    m_name->setText(engineName(*sight.game, m_side));
    m_logo->setEngine(m_name->text());
    setOutline(thought.activity == Activity::Searching ? std::optional(toneOf(m_side)) : std::nullopt);
    showFigures(sight);
    m_line->present(sight.moment);
    m_agreement->setText(agreementOf(sight.moment));

    m_fen = sight.moment.fen;
    m_isFlipped = sight.isFlipped;
    m_board->setVisible(state::positionOf(m_fen, sight.game->variant).has_value());
    showPickedMove();
    fitParts();
}

void EnginePanel::showFigures(const Sight& sight) {
    const state::Figures& figures = sight.moment.thoughts[m_side].figures;
    const QString eval = Format::eval(figures.eval);
    m_eval->setText(eval.isEmpty() ? "–" : eval);
    m_eval->setTone(eval.isEmpty() ? Tone::Dim : Tone::Plain);
    m_depth->set(figures.depth > 0,
                 QString::number(figures.depth) +
                     (figures.selectiveDepth > 0 ? '/' + QString::number(figures.selectiveDepth) : ""));
    m_nodes->set(figures.nodes > 0, Format::roughCount(static_cast<double>(figures.nodes)));
    m_speed->set(insight::speedOf(figures) > 0, Format::speed(insight::speedOf(figures)));
    m_tablebase->set(figures.nodes > 0, Format::roughCount(static_cast<double>(figures.tbhits)));
    m_eps->set(figures.eps > 0, Format::roughCount(figures.eps));
    const auto chances = insight::chancesOf(figures.wdl, m_side);
    m_chances->set(chances.value_or(insight::Chances()));
    m_chancesText->setText(chances ? tr("White %1 · Draw %2 · Black %3")
                                         .arg(percent(chances->white), percent(chances->draw), percent(chances->black))
                                   : QString());

    // What an engine has once reported keeps its place for the rest of the game.
    const bool isSameGame = std::exchange(m_game, sight.game->id) == sight.game->id;
    m_eps->setVisible(figures.eps > 0 || (isSameGame && !m_eps->isHidden()));
    m_chances->setVisible(chances || (isSameGame && !m_chances->isHidden()));
    m_chancesText->setHidden(m_chances->isHidden());
}

void EnginePanel::showTimes(const Sight& sight, const Times& times) {
    const bool hasClock = sight.play().hasClock(m_side);
    const auto forfeit = forfeitInSight(sight, m_side);
    const bool hasFlagged = forfeit && state::hasFlagged(*sight.game, m_side);
    m_clock->setText(hasClock ? Format::clock(hasFlagged ? 0ms : times.clock) : nodeLimitIn(sight.tournament));
    m_clock->setTone(hasFlagged ? Tone::Bad : times.thinking && hasClock ? Tone::Accent : Tone::Dim);
    const QString colour = m_side == chess::Color::White ? tr("White") : tr("Black");
    m_activity->setText(Format::dotted({colour, forfeit ? offenceOf(*forfeit) : activityOf(sight, times)}));
    m_activity->setTone(forfeit ? Tone::Bad : times.isStale ? Tone::Warning : Tone::Dim);
}

QString EnginePanel::activityOf(const Sight& sight, const Times& times) const {
    const insight::Thought& thought = sight.moment.thoughts[m_side];
    if (times.isStale)
        return tr("no signal");
    switch (thought.activity) {
    case Activity::Loading: return tr("loading…");
    case Activity::InBook: return tr("in the book");
    case Activity::Searching:
        return times.thinking ? tr("thinking for %1").arg(Format::clock(*times.thinking)) : tr("thinking");
    case Activity::Pondering:
        return thought.next ? tr("pondering on %1").arg(Format::text(thought.line.textAt(*thought.next)))
                            : tr("pondering");
    case Activity::None: break;
    }
    if (!thought.index)
        return {};
    const QString move =
        numberedMove(sight.play().plies[*thought.index].number(), insight::moveTextOf(*sight.game, *thought.index));
    const Duration spent = sight.play().plies[*thought.index].figures().spent;
    const bool isPast = *thought.index < sight.moment.played;
    if (spent <= 0ms)
        return (isPast ? tr("played %1") : tr("will play %1")).arg(move);
    return (isPast ? tr("played %1 after %2") : tr("will play %1 after %2")).arg(move, Format::span(spent));
}

QString EnginePanel::agreementOf(const insight::Moment& moment) const {
    if (!moment.agreement)
        return {};
    const int plies = moment.agreement->plies;
    const auto& meeting = moment.agreement->transposition;
    if (!meeting && plies > 0)
        return tr("Lines agree for %Ln plies", nullptr, plies);
    if (!meeting)
        return moment.agreement->diverges ? tr("Lines part at once") : QString();
    const insight::Line& line = moment.thoughts[m_side].line;
    const int step = m_side == moment.turn() ? meeting->ofThinking - 1 : meeting->ofWaiting;
    return (plies > 0 ? tr("Lines agree for %Ln plies, and meet at %1", nullptr, plies)
                      : tr("Lines part at once, and meet at %1"))
        .arg(numberedMove(line.numberAt(step), line.textAt(step)));
}

void EnginePanel::showPickedMove() {
    const auto [line, moves] = m_line->picked();
    const std::string fen = m_line->pickedFen();
    Scene scene = fen.empty() ? sceneOf(m_fen, {}) : sceneOf(fen, {}, line.uciAt(moves - 1));
    scene.flipped = m_isFlipped;
    m_board->setScene(std::move(scene));
}

/// The small board is a square, which a layout cannot keep.
void EnginePanel::fitParts() {
    const QSize room = m_lower->size();
    const int side = m_board->isHidden() ? 0 : std::min(room.height(), room.width() * 2 / 5) / 8 * 8;
    m_board->setGeometry(room.width() - side, room.height() - side, side, side);
    m_words->setGeometry(0, space::tight, room.width() - (side > 0 ? side + space::padding : 0),
                         room.height() - space::tight);
}

void EnginePanel::resizeEvent(QResizeEvent*) {
    fitParts();
}

} // namespace shoal::ui
