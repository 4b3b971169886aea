#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace shoal::ui {

/// Plain text in the theme's type and tone. Unless it wraps, it gives way to its neighbours: it is cut with an
/// ellipsis, and its tooltip has the rest.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Type type = Type::Body, Tone tone = Tone::Plain);

    void setTone(Tone tone);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Type m_type;
    Tone m_tone;
};

/// A label that wraps.
Label* paragraph(const QString& text = {}, Type type = Type::Body, Tone tone = Tone::Dim);

} // namespace shoal::ui
