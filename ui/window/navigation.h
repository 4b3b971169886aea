#pragma once

#include "ui/parts/layouts.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace shoal::ui {

/// The rail at the window's edge: a button for each page, and menus at its foot.
class Navigation : public QWidget {
    Q_OBJECT

public:
    explicit Navigation(QStackedWidget* pages);

    /// Ctrl and the page's number lead to it too.
    void addPage(const QString& name, const QString& icon, QWidget* page);
    void addMenu(const QString& name, const QString& icon, QMenu* menu);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStackedWidget* m_pages;
    QButtonGroup m_buttons;
    QBoxLayout* m_top = column({}, space::tight);
    QBoxLayout* m_foot = column({}, space::tight);
};

} // namespace shoal::ui
