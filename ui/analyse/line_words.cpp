#include "ui/analyse/line_words.h"

#include "ui/game/sight.h"
#include "ui/parts/painting.h"

#include <QMouseEvent>

namespace shoal::ui {
namespace {

constexpr int wordHeight = 22;

Type typeOfStep(qsizetype step) {
    return step == 0 ? Type::Strong : Type::Body;
}

} // namespace

LineWords::LineWords(const QString& name) {
    setAccessibleName(name);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMinimumHeight(wordHeight);
    setCursor(Qt::PointingHandCursor);
}

void LineWords::present(std::span<const review::Step> line, int ply, std::optional<int> selected) {
    m_words.clear();
    for (const review::Step& step : line) {
        const bool isNumbered = m_words.empty() || chess::turnAt(ply) == chess::Color::White;
        m_words << (isNumbered ? numberedMove(ply + 1, step.san) : Format::text(step.san));
        ++ply;
    }
    m_selected = selected;
    setAccessibleDescription(m_words.join(' '));
    updateGeometry();
    update();
}

QList<QRect> LineWords::placesAt(int width) const {
    QList<QRect> places;
    QPoint pen;
    for (const QString& word : m_words) {
        const int room = QFontMetrics(fontOf(typeOfStep(places.size()))).horizontalAdvance(word) + 2 * space::tight;
        if (pen.x() > 0 && pen.x() + room > width)
            pen = {0, pen.y() + wordHeight};
        places << QRect(pen, QSize(room, wordHeight));
        pen.rx() += room;
    }
    return places;
}

int LineWords::heightForWidth(int width) const {
    return m_words.empty() ? wordHeight : placesAt(width).back().y() + wordHeight;
}

void LineWords::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QList<QRect> places = placesAt(width());
    for (int step = 0; step < places.size() && places[step].bottom() < height(); ++step) {
        if (step == m_selected)
            paintRounded(painter, places[step], theme().accent, space::tight);
        paintText(painter, places[step], m_words[step], typeOfStep(step),
                  step == m_selected ? theme().onAccent : theme().text, Qt::AlignHCenter);
    }
}

void LineWords::mousePressEvent(QMouseEvent* event) {
    const QList<QRect> places = placesAt(width());
    const auto place = std::ranges::find_if(places, [event](const QRect& each) { return each.contains(event->pos()); });
    if (place != places.end())
        emit chosen(static_cast<int>(place - places.begin()));
}

} // namespace shoal::ui
