#pragma once

#include "ui/parts/layouts.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace shoal::ui {

/// The rail at the window's edge: a button for each page, and the settings at its foot.
class Navigation : public QWidget {
    Q_OBJECT

public:
    explicit Navigation(QStackedWidget* pages);

    /// Ctrl and the page's number lead to it too.
    void addPage(const QString& name, const QString& icon, QWidget* page);
    void addSettings(QWidget* page);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QAbstractButton* addButton(const QString& name, const QString& icon, QWidget* page, const QKeySequence& key);

    QStackedWidget* m_pages;
    QButtonGroup m_buttons;
    QBoxLayout* m_top = column({}, space::tight);
    QBoxLayout* m_foot = column({}, space::tight);
};

} // namespace shoal::ui
