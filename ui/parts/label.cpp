#include "ui/parts/label.h"

#include "ui/parts/format.h"
#include "ui/parts/painting.h"

#include <QEvent>

namespace shoal::ui {

Label::Label(const QString& text, Type type, Tone tone) : m_type(type), m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setFont(fontOf(type));
    setText(text);
}

void Label::setTone(Tone tone) {
    if (std::exchange(m_tone, tone) != tone)
        update();
}

QSize Label::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(!wordWrap() && sizeHint().width() > width() ? Format::toolTip(text()) : QString());
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (wordWrap()) {
        painter.setPen(theme().color(m_tone));
        painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
    } else {
        paintText(painter, contentsRect(), text(), m_type, theme().color(m_tone), alignment());
    }
}

Label* paragraph(const QString& text, Type type, Tone tone) {
    auto* label = new Label(text, type, tone);
    label->setWordWrap(true);
    return label;
}

} // namespace shoal::ui
