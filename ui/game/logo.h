#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace shoal::ui {

/// An engine's picture from the user's folder of logos, or else a monogram in its colour. The logo that a feed
/// names is never looked at, and the engine's name is only compared with those of the files that are there.
class Logo : public QWidget {
    Q_OBJECT

public:
    explicit Logo(chess::Color side);

    static QString folder();
    void setEngine(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    chess::Color m_side;
    QString m_engine;
    QImage m_picture;
};

} // namespace shoal::ui
