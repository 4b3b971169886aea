#pragma once

#include "core/donation/history.h"

#include <QWidget>

namespace shoal::ui {

/// A bar for the positions of each of the last days. The pointer or the arrow keys choose whose figures it tells.
class DayChart : public QWidget {
    Q_OBJECT

public:
    DayChart();

    void present(const donation::History& history, QDate today);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int dayCount = 30;

    void choose(int day);

    /// Today is the last.
    std::array<donation::Tally, dayCount> m_days{};
    QDate m_today;
    int m_chosen = dayCount - 1;
};

} // namespace shoal::ui
