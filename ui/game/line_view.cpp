#include "ui/game/line_view.h"

#include "core/chess/fen.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/painting.h"

#include <QKeyEvent>
#include <QMenu>

namespace shoal::ui {
namespace {

using Mark = LineView::Mark;

constexpr int lineHeight = 21;
constexpr int wordInset = 3;

Type typeOfWord(Mark mark, int line) {
    if (line > 0)
        return mark == Mark::Heading ? Type::SmallStrong : Type::Small;
    return mark == Mark::Agreed || mark == Mark::Diverging ? Type::Strong : Type::Body;
}

QString wordOf(const insight::Line& line, int step) {
    const bool isNumbered = step == 0 || chess::turnAt(line.numberAt(step) - 1) == chess::Color::White;
    return isNumbered ? numberedMove(line.numberAt(step), line.textAt(step)) : Format::text(line.textAt(step));
}

} // namespace

LineView::LineView(chess::Color side) : m_side(side) {
    setAccessibleName(side == chess::Color::White ? tr("White's line") : tr("Black's line"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void LineView::present(const insight::Moment& moment) {
    const insight::Thought& thought = moment.thoughts[m_side];
    if (std::tie(m_ply, m_agreement, m_thought.line, m_thought.alternatives) ==
        std::tie(moment.ply, moment.agreement, thought.line, thought.alternatives))
        return;
    if (std::exchange(m_ply, moment.ply) != moment.ply)
        m_chosen = m_hovered = std::nullopt;
    m_thought = thought;
    m_agreement = moment.agreement;
    arrange();
}

QString LineView::spokenDescription() {
    return Format::dotted({m_chosen ? spokenValue() : QString(), pickedLine()});
}

std::string LineView::pickedFen() const {
    const auto [line, moves] = picked();
    const auto position = line.empty() ? std::nullopt : line.positionAfter(moves);
    return position ? toFen(*position) : "";
}

QString LineView::pickedLine() const {
    const insight::Line& line = picked().first;
    QStringList texts;
    for (int step = 0; step < line.size(); ++step)
        texts << wordOf(line, step);
    return texts.join(' ');
}

QString LineView::spokenValue() {
    const auto [line, moves] = picked();
    return moves > 0 ? numberedMove(line.numberAt(moves - 1), line.textAt(moves - 1)) : QString();
}

const insight::Line& LineView::lineAt(int index) const {
    return index == 0 ? m_thought.line : m_thought.alternatives[index - 1].line;
}

Mark LineView::markOf(int step) const {
    const int ahead = m_thought.line.numberAt(step) - m_ply;
    if (ahead <= 0)
        return Mark::Played;
    if (!m_agreement)
        return Mark::None;
    if (ahead <= m_agreement->plies)
        return Mark::Agreed;
    if (ahead == m_agreement->plies + 1 && m_agreement->diverges)
        return Mark::Diverging;
    const auto& meeting = m_agreement->transposition;
    const bool isThinking = m_side == chess::turnAt(m_ply);
    return meeting && ahead == (isThinking ? meeting->ofThinking : meeting->ofWaiting) ? Mark::Meeting : Mark::None;
}

/// Unless the spectator has picked one, it is the move with which the engine leaves its opponent's line.
LineView::Pick LineView::currentPick() const {
    Pick pick{0, m_thought.next.value_or(0) + (m_agreement ? m_agreement->plies : 0)};
    if (const auto own = m_hovered ? m_hovered : m_chosen; own && own->line <= std::ssize(m_thought.alternatives))
        pick = *own;
    pick.step = std::min(pick.step, lineAt(pick.line).size() - 1);
    return pick;
}

std::pair<const insight::Line&, int> LineView::picked() const {
    const Pick pick = currentPick();
    return {lineAt(pick.line), pick.step + 1};
}

void LineView::arrange() {
    m_words.clear();
    const int rows = std::max(height() / lineHeight, 1);
    const int others = std::min(static_cast<int>(m_thought.alternatives.size()), rows - 1);
    int row = arrangeLine(0, 0, rows - others);
    for (int index = 1; index <= others; ++index)
        row = arrangeLine(index, row, 1);
    update();
}

int LineView::arrangeLine(int index, int firstRow, int rows) {
    QPoint pen(0, firstRow * lineHeight);
    const auto add = [&](const QString& text, Mark mark, std::optional<int> step) {
        const int room = QFontMetrics(fontOf(typeOfWord(mark, index))).horizontalAdvance(text) + 2 * wordInset;
        if (pen.x() > 0 && pen.x() + room > width()) {
            if (pen.y() / lineHeight + 1 == firstRow + rows)
                return false;
            pen = {0, pen.y() + lineHeight};
        }
        m_words.push_back({text, mark, index, step, QRect(pen, QSize(std::min(room, width()), lineHeight))});
        pen.rx() += room;
        return true;
    };
    if (index > 0)
        add(Format::eval(m_thought.alternatives[index - 1].eval), Mark::Heading, std::nullopt);
    const insight::Line& line = lineAt(index);
    for (int step = 0; step < line.size(); ++step) {
        if (!add(wordOf(line, step), index == 0 ? markOf(step) : Mark::None, step))
            break;
    }
    return pen.y() / lineHeight + 1;
}

Tone LineView::toneOfWord(const Word& word) const {
    const bool isQuiet = word.mark == Mark::Played || (word.line > 0 && word.step);
    return word.mark == Mark::Agreed || word.mark == Mark::Meeting ? Tone::Good
           : word.mark == Mark::Diverging                          ? toneOf(m_side)
           : isQuiet                                               ? Tone::Dim
                                                                   : Tone::Plain;
}

void LineView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Pick pick = currentPick();
    for (const Word& word : m_words) {
        if (word.line == pick.line && word.step == pick.step && lineAt(pick.line).positionAfter(0)) {
            paintRounded(painter, word.rect, theme().raised, space::tight);
            if (hasFocus() || m_chosen)
                paintOutline(painter, word.rect, hasFocus() ? theme().accent : theme().faint, space::tight);
        }
        const QColor color = theme().color(toneOfWord(word));
        const QRect text = word.rect.adjusted(wordInset, 0, -wordInset, 0);
        paintText(painter, text, word.text, typeOfWord(word.mark, word.line), color);
        if (word.mark == Mark::Diverging || word.mark == Mark::Meeting)
            painter.fillRect(text.x(), text.bottom() - 2, text.width(), 1, color);
    }
    if (hasFocus())
        paintOutline(painter, rect(), theme().accent, space::tight);
}

std::optional<LineView::Pick> LineView::pickAt(QPoint point) const {
    const auto word = std::ranges::find_if(m_words, [&](const Word& each) { return each.rect.contains(point); });
    return word != m_words.end() && word->step ? std::optional(Pick{word->line, *word->step}) : std::nullopt;
}

void LineView::setPick(std::optional<Pick>& which, std::optional<Pick> pick) {
    if (std::exchange(which, pick) == pick)
        return;
    update();
    emit pickChanged();
}

void LineView::stepBy(int steps, int lines) {
    Pick pick = currentPick();
    pick.line = std::clamp(pick.line + lines, 0, static_cast<int>(m_thought.alternatives.size()));
    pick.step = std::max(pick.step + steps, 0);
    setPick(m_hovered, std::nullopt);
    setPick(m_chosen, pick);
    announce(this);
}

bool LineView::takes(const QKeyEvent& key) const {
    return key.matches(QKeySequence::Copy) ? !pickedFen().empty()
                                           : key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
}

bool LineView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !takes(*static_cast<QKeyEvent*>(event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void LineView::resizeEvent(QResizeEvent*) {
    arrange();
}

void LineView::mouseMoveEvent(QMouseEvent* event) {
    setPick(m_hovered, pickAt(event->pos()));
}

void LineView::mousePressEvent(QMouseEvent* event) {
    setPick(m_chosen, pickAt(event->pos()));
}

void LineView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The engine thinks on while the menu is open.
    const auto offer = [&](const QString& name, const std::string& text) {
        menu->addAction(name, this, [=, this] { copyText(text, this); })->setEnabled(!text.empty());
    };
    offer(tr("Copy the FEN after this move"), pickedFen());
    offer(tr("Copy the line"), pickedLine().replace("…", "...").toStdString());
    menu->popup(event->globalPos());
}

void LineView::leaveEvent(QEvent*) {
    setPick(m_hovered, std::nullopt);
}

void LineView::wheelEvent(QWheelEvent* event) {
    m_wheel -= event->angleDelta().y();
    if (const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        stepBy(steps);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void LineView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && takes(*event))
        return copyText(pickedFen(), this);
    switch (event->key()) {
    case Qt::Key_Left: return stepBy(-1);
    case Qt::Key_Right: return stepBy(1);
    case Qt::Key_Up: return stepBy(0, -1);
    case Qt::Key_Down: return stepBy(0, 1);
    default: event->ignore();
    }
}

} // namespace shoal::ui
