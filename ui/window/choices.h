#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>

/// The controls of the Settings page.
namespace shoal::ui {

/// A named setting that is on or off.
class Switch : public QAbstractButton {
    Q_OBJECT

public:
    explicit Switch(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A corner of a board in one of the styles.
class BoardSwatch : public QAbstractButton {
    Q_OBJECT

public:
    BoardSwatch(const QString& name, BoardStyle style);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardStyle m_style;
};

} // namespace shoal::ui
