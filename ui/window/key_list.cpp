#include "ui/window/key_list.h"

#include "ui/parts/key.h"
#include "ui/parts/painting.h"

namespace shoal::ui {
namespace {

class KeyCap : public Label {
public:
    explicit KeyCap(const QString& name) : Label(name, Type::Small) {
        constexpr int side = 20;
        setAlignment(Qt::AlignHCenter);
        setFixedSize(std::max(fontMetrics().horizontalAdvance(name) + 2 * space::small, side), side);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        {
            QPainter painter(this);
            paintRounded(painter, rect(), theme().raised, space::tight);
        }
        Label::paintEvent(event);
    }
};

/// The nearest part around it that has a heading for its keys.
QString headingOf(const Key* key) {
    const QObject* part = key;
    while (part->parent() && !part->property(Key::headingProperty).isValid())
        part = part->parent();
    return part->property(Key::headingProperty).toString();
}

} // namespace

KeyList::KeyList(const QWidget& window) : Card(tr("Shortcuts")) {
    QStringList headings;
    QHash<QString, QList<const Key*>> sections;
    QList<Key*> keys = window.findChildren<Key*>();
    std::ranges::sort(keys, {}, &Key::serial);
    for (const Key* key : std::as_const(keys)) {
        headings << headingOf(key);
        sections[headings.back()] << key;
    }
    headings.removeDuplicates();

    // The longest sections are dealt first, each to the shorter column.
    std::ranges::stable_sort(headings, std::greater(), [&](const QString& each) { return sections[each].size(); });
    const std::array columns{column({}, space::padding), column({}, space::padding)};
    std::array<qsizetype, 2> lengths{};
    for (const QString& heading : std::as_const(headings)) {
        const std::size_t shorter = lengths[1] <= lengths[0] ? 1 : 0;
        columns[shorter]->insertLayout(0, sectionOf(heading, sections[heading]));
        lengths[shorter] += sections[heading].size() + 2;
    }
    for (QBoxLayout* each : columns)
        each->addStretch();
    body()->addLayout(row({{columns[0], 1}, {columns[1], 1}}, 2 * space::wide));
}

QLayout* KeyList::sectionOf(const QString& title, const QList<const Key*>& keys) {
    QBoxLayout* section = column({new Label(title, Type::Strong, Tone::Accent)}, space::tight);
    QHash<QString, QBoxLayout*> lines;
    for (const Key* key : keys) {
        QBoxLayout*& line = lines[key->description()];
        if (!line) {
            line = row({{new Label(key->description()), 1}}, space::tight);
            section->addLayout(line);
        }
        for (const QKeySequence& sequence : key->sequences()) {
            const bool isEnter = sequence == Qt::Key_Return;
            line->addWidget(new KeyCap(isEnter ? tr("Enter") : sequence.toString(QKeySequence::NativeText)));
        }
    }
    return section;
}

} // namespace shoal::ui
