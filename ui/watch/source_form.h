#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace shoal::ui {

/// Brings games in from the network: from an address, or by listening for feeds.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    explicit SourceForm(QBoxLayout::Direction direction);

signals:
    void addressChosen(const QString& address);
    void listenAsked(const QString& address);
};

} // namespace shoal::ui
