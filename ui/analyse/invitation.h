#pragma once

#include <QWidget>

namespace shoal::ui {

/// What the Analyse page shows while it has no games.
class Invitation : public QWidget {
    Q_OBJECT

public:
    Invitation();

signals:
    void filesAsked();
    void pasteAsked();
    void exampleChosen(const QString& pgn);
};

} // namespace shoal::ui
