#pragma once

#include <QWidget>

namespace shoal::ui {

/// A page of the window. It does no work while another is in front, or while the window is minimised.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Call it whenever what the page shows has changed.
    void refreshIfSeen() {
        if (m_isSeen)
            refresh();
    }

protected:
    virtual void refresh() = 0;

    void showEvent(QShowEvent*) override {
        m_isSeen = true;
        refresh();
    }
    void hideEvent(QHideEvent*) override { m_isSeen = false; }

private:
    bool m_isSeen = false;
};

} // namespace shoal::ui
