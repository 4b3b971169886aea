#pragma once

#include <QKeySequence>
#include <QVariant>
#include <QWidget>

#include <functional>

namespace shoal::ui {

/// Binds keys to an action for as long as its owner lives. The window lists its shortcuts by finding all of these.
class Key : public QObject {
    Q_OBJECT

public:
    enum class Reach : std::uint8_t {
        /// Wherever the focus is, while the owner is shown.
        Shown,
        /// While the owner has the focus, or something in it that has no use for the key.
        Focused,
    };

    static constexpr const char* headingProperty = "keyHeading";
    /// The keys of that part of the window, and of all in it, are listed under the heading.
    static void listUnder(const QString& heading, QWidget* part) { part->setProperty(headingProperty, heading); }

    Key(QWidget* owner, QList<QKeySequence> sequences, QString description, std::function<void()> action,
        Reach reach = Reach::Shown);

    const QList<QKeySequence>& sequences() const { return m_sequences; }
    const QString& description() const { return m_description; }
    /// Counts up in the order in which keys are bound.
    int serial() const { return m_serial; }

protected:
    bool eventFilter(QObject* owner, QEvent* event) override;

private:
    QList<QKeySequence> m_sequences;
    QString m_description;
    std::function<void()> m_action;
    int m_serial;
};

} // namespace shoal::ui
