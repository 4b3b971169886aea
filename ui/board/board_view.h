#pragma once

#include "ui/board/board_painter.h"

#include <QWidget>

namespace shoal::ui {

/// One board, as large as fits.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    const Scene& scene() const { return m_scene; }
    void setScene(Scene scene);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Scene m_scene = sceneOf({}, {});
    BoardPainter m_painter;
};

} // namespace shoal::ui
