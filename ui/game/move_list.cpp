#include "ui/game/move_list.h"

#include "ui/parts/painting.h"

#include <QKeyEvent>

namespace shoal::ui {
namespace {

bool holdsMove(int column) {
    return column % 2 == 1;
}

} // namespace

MoveList::MoveList() : Table(tr("Moves")) {
    // The page's keys step through the moves from anywhere.
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectItems);
    setAutoScroll(false);

    setCellPainter([this](QPainter& painter, const QRect& rect, int row, int column) {
        paintSelection(painter, rect, row, column);
        return false;
    });
    connect(this, &Table::pressed, this, [this](const QModelIndex& cell) {
        if (const auto index = moveAt(cell.row(), cell.column()))
            emit chosen(m_sight.play().plies[*index].number());
    });
}

Card* MoveList::inCard(QWidget* stepButtons) {
    auto* card = new Card(tr("Moves"));
    card->addToHeading(stepButtons);
    card->body()->addWidget(this);
    card->layout()->setContentsMargins(space::gap, space::tight, space::tight, space::small);
    card->layout()->setSpacing(0);
    return card;
}

void MoveList::present(const Sight& sight) {
    const bool hasMoved = !m_sight.game->play || m_sight.game->id != sight.game->id ||
                          m_sight.moment.played != sight.moment.played || sight.isFollowing;
    m_sight = sight;
    m_departure = sight.reversed ? insight::departureOf(sight.play(), *(*sight.reversed)->play) : std::nullopt;
    setPlaceholder(sight.game->isRunning() ? tr("No moves yet") : tr("Its moves are not known"));
    m_rows.clear();
    m_selectedRow = 0;
    for (int index = 0; index < sight.play().plies.size(); ++index) {
        const state::Ply& ply = sight.play().plies[index];
        const int number = chess::moveNumberAt(ply.number() - 1);
        if (m_rows.empty() || m_rows.back().number != number)
            m_rows.push_back({number});
        m_rows.back().moves[ply.mover()] = index;
        if (index < sight.moment.played)
            m_selectedRow = static_cast<int>(m_rows.size()) - 1;
    }

    const Column number{.width = widthFor(m_rows.size() < 1000 ? "000" : "0000", Type::Small) - space::small,
                        .alignment = Qt::AlignRight};
    const Column remark{.width = widthFor("+00.00", Type::Small) - space::small, .alignment = Qt::AlignRight};
    setCurrentIndex({});
    const int top = rowAt(0);
    setContent({number, {}, remark, {}, remark}, static_cast<int>(m_rows.size()),
               std::bind_front(&MoveList::cellAt, this));
    executeDelayedItemsLayout();
    scrollTo(model()->index(top, 0), PositionAtTop);
    if (hasMoved) {
        showSelection();
        const int played = sight.moment.played;
        setAccessibleDescription(played > 0 ? wordsOf(played - 1) : tr("Start position"));
    }
    if (hasFocus())
        moveCursorToSelection();
}

QString MoveList::wordsOf(int index) const {
    const state::Ply& ply = m_sight.play().plies[index];
    const auto mark = m_sight.marks.find(index);
    return Format::dotted({numberedMove(ply.number(), insight::moveTextOf(*m_sight.game, index)) +
                               (mark == m_sight.marks.end() ? QString() : mark->second.glyph),
                           remarkOn(index).text});
}

void MoveList::moveCursorToSelection() {
    const int played = m_sight.moment.played;
    const bool isWhites = played > 0 && m_sight.play().plies[played - 1].mover() == chess::Color::White;
    setCurrentIndex(played > 0 ? model()->index(m_selectedRow, isWhites ? 1 : 3) : QModelIndex());
}

void MoveList::focusInEvent(QFocusEvent* event) {
    Table::focusInEvent(event);
    moveCursorToSelection();
    showSelection();
}

void MoveList::keyPressEvent(QKeyEvent* event) {
    if (m_rows.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return event->ignore();
    const state::Plies& plies = m_sight.play().plies;
    const int index = m_sight.moment.played - 1 + (event->key() == Qt::Key_Up ? -2 : 2);
    if (m_sight.moment.played > 0 || event->key() == Qt::Key_Down)
        emit chosen(plies[std::clamp(index, 0, plies.size() - 1)].number());
}

void MoveList::showSelection() {
    constexpr int rowsAround = 2;
    for (const int row : {m_selectedRow - rowsAround, m_selectedRow + rowsAround, m_selectedRow})
        scrollTo(model()->index(std::max(std::min(row, model()->rowCount() - 1), 0), 0));
}

void MoveList::resizeEvent(QResizeEvent* event) {
    Table::resizeEvent(event);
    showSelection();
}

std::optional<int> MoveList::moveAt(int row, int column) const {
    return column == 0 ? std::nullopt : m_rows[row].moves[column <= 2 ? chess::Color::White : chess::Color::Black];
}

Cell MoveList::cellAt(int row, int column) const {
    if (column == 0)
        return {QString::number(m_rows[row].number), Tone::Dim, Type::Small};
    const auto index = moveAt(row, column);
    if (!index) {
        const bool isStillToCome = column > 2 && row + 1 == std::ssize(m_rows);
        return {holdsMove(column) && !isStillToCome ? "…" : "", Tone::Dim};
    }
    if (!holdsMove(column))
        return remarkOn(*index);
    Cell cell = moveCell(*index);
    cell.toolTip = wordsOf(*index);
    return cell;
}

Cell MoveList::moveCell(int index) const {
    if (const auto mark = m_sight.marks.find(index); mark != m_sight.marks.end())
        return {Format::text(insight::moveTextOf(*m_sight.game, index)) + mark->second.glyph, mark->second.tone,
                index + 1 == m_sight.moment.played ? Type::Strong : Type::Body};
    const bool departs = m_departure && m_departure->index == index;
    return {Format::text(insight::moveTextOf(*m_sight.game, index)),
            departs                            ? Tone::Accent
            : index < m_sight.play().bookPlies ? Tone::Dim
                                               : Tone::Plain,
            departs || index + 1 == m_sight.moment.played ? Type::Strong : Type::Body};
}

Cell MoveList::remarkOn(int index) const {
    const state::Ply& ply = m_sight.play().plies[index];
    const QString eval = Format::eval(m_sight.tournament.fromWhite(ply.figures().eval, ply.mover()));
    if (!m_departure || m_departure->index != index)
        return {index < m_sight.play().bookPlies ? tr("book") : eval, Tone::Dim, Type::Small};
    const QString other = Format::text(insight::moveTextOf(**m_sight.reversed, m_departure->otherIndex));
    return {.text = '(' + other + ')',
            .tone = Tone::Accent,
            .type = Type::Small,
            .toolTip = Format::dotted({eval, tr("The reversed game went on with %1").arg(other)})};
}

/// One rounded patch lies behind the move and its eval, and each of the two cells paints its half.
void MoveList::paintSelection(QPainter& painter, const QRect& rect, int row, int column) const {
    if (moveAt(row, column) != m_sight.moment.played - 1)
        return;
    const auto cell = [&](int place) { return visualRect(model()->index(row, place)); };
    const QRect patch = cell(column) | cell(holdsMove(column) ? column + 1 : column - 1);
    painter.save();
    painter.setClipRect(cell(column) | rect);
    paintRounded(painter, patch.adjusted(0, 1, 0, -1), theme().raised, space::tight);
    if (!hasFocus())
        paintOutline(painter, patch.adjusted(0, 1, 0, -1), theme().faint, space::tight);
    painter.restore();
}

} // namespace shoal::ui
