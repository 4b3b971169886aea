#include "ui/parts/notice.h"

#include <QAccessible>

namespace shoal::ui {

Notice::Notice() {
    Button* dismiss = Button::withIconOnly(tr("Dismiss"), "x-lg", Button::Emphasis::Quiet);
    connect(dismiss, &Button::clicked, this, &Notice::hide);
    body()->addLayout(row({{m_text, 1}, dismiss}));
    hide();
}

void Notice::say(const QString& text, Tone tone) {
    if (text == m_text->text())
        return;
    m_text->setText(text);
    setAccessibleName(text);
    setOutline(tone);
    setHidden(text.isEmpty());
    if (!text.isEmpty()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

} // namespace shoal::ui
