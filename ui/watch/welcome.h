#pragma once

#include "ui/parts/label.h"
#include "ui/watch/source_form.h"

namespace shoal::ui {

class RecentSources;

/// The Watch page while it has no boards: what to do next.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(RecentSources& recent);

    SourceForm* form() const { return m_form; }
    /// An input is open, but has brought no game yet.
    void setWaiting(bool waiting);

signals:
    void filesAsked();

private:
    QWidget* makeRecentCard(RecentSources& recent);

    Label* m_title = new Label({}, Type::Title);
    Label* m_advice = paragraph();
    SourceForm* m_form = new SourceForm(QBoxLayout::TopToBottom);
};

} // namespace shoal::ui
