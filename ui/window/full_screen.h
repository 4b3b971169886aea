#pragma once

#include <QTimer>
#include <QWidget>

namespace shoal::ui {

/// Full screen for streaming: bars, buttons and the pointer show only for a moment after the mouse has moved.
class FullScreen : public QObject {
    Q_OBJECT

public:
    explicit FullScreen(QWidget* window);
    ~FullScreen() override;

    void toggle();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    struct FoldedBar {
        QWidget* bar;
        QSize least;
        QSize most;
    };

    void followWindow();
    bool takeEscape(QObject* receiver, QEvent* event);
    void wake();
    void rest();
    void setClean(bool isClean);

    QWidget* m_window;
    bool m_isOn = false;
    bool m_isClean = false;
    QPoint m_pointer;
    QTimer m_wakefulness;
    std::vector<FoldedBar> m_folded;
};

} // namespace shoal::ui
