#include "ui/board/board_view.h"

#include "ui/board/changes.h"

#include <QPainter>

namespace shoal::ui {

BoardView::BoardView() {
    constexpr int leastSide = 96;
    setMinimumSize(leastSide, leastSide);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Board"));
}

void BoardView::setScene(Scene scene) {
    if (scene == m_scene)
        return;
    update(changesBetween(m_scene, scene, rect()));
    m_scene = std::move(scene);
}

void BoardView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    m_painter.paint(painter, rect(), m_scene);
}

} // namespace shoal::ui
