#pragma once

#include "ui/parts/label.h"
#include "ui/parts/layouts.h"

namespace shoal::ui {

/// A rounded panel, with a heading if it has a title.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& title = {});

    /// The title is shown in capitals, and the detail after it as it is.
    void setTitle(const QString& title, const QString& detail = {});
    /// Puts a control at the far end of the heading.
    void addToHeading(QWidget* control);
    void setOutline(std::optional<Tone> tone);
    QBoxLayout* body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_title = new Label({}, Type::SmallStrong, Tone::Dim);
    QBoxLayout* m_heading = row({{m_title, 1}});
    QBoxLayout* m_body = column({}, space::small);
    std::optional<Tone> m_outline;
};

/// One large figure, with a remark below it.
class FigureCard : public Card {
    Q_OBJECT

public:
    explicit FigureCard(const QString& title);

    void setFigure(const QString& figure, const QString& remark);

private:
    Label* m_figure = new Label({}, Type::Figure);
    Label* m_remark = new Label({}, Type::Small, Tone::Dim);
};

} // namespace shoal::ui
