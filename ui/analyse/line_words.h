#pragma once

#include "core/review/game.h"

#include <QWidget>

namespace shoal::ui {

/// A line of moves that wraps, of which each can be clicked.
class LineWords : public QWidget {
    Q_OBJECT

public:
    explicit LineWords(const QString& name);

    /// `ply` is the count of plies before the line's first move.
    void present(std::span<const review::Step> line, int ply, std::optional<int> selected);
    /// Where a move is, with the widget so wide.
    QList<QRect> placesAt(int width) const;
    int heightForWidth(int width) const override;

signals:
    void chosen(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QStringList m_words;
    std::optional<int> m_selected;
};

} // namespace shoal::ui
