#include "ui/parts/key.h"

#include <QKeyEvent>
#include <QShortcut>

namespace shoal::ui {
namespace {

int nextKeySerial() {
    static int count = 0;
    return ++count;
}

} // namespace

Key::Key(QWidget* owner, QList<QKeySequence> sequences, QString description, std::function<void()> action, Reach reach)
    : QObject(owner),
      m_sequences(std::move(sequences)),
      m_description(std::move(description)),
      m_action(std::move(action)),
      m_serial(nextKeySerial()) {
    if (reach == Reach::Focused) {
        owner->installEventFilter(this);
        return;
    }
    auto* shortcut = new QShortcut(owner);
    shortcut->setKeys(m_sequences);
    connect(shortcut, &QShortcut::activated, this, m_action);
}

bool Key::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const auto key = static_cast<Qt::Key>(press->key() == Qt::Key_Enter ? Qt::Key_Return : press->key());
    if (!m_sequences.contains(QKeyCombination(press->modifiers() & ~Qt::KeypadModifier, key)))
        return false;
    event->accept();
    m_action();
    return true;
}

} // namespace shoal::ui
