#include "tests/ui/monkey.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace shoal::testing {

template <typename Widget>
Widget* Monkey::anyOf(const Desk& desk, const QStringList& names) {
    QList<Widget*> found;
    for (const QString& name : names) {
        if (auto* widget = desk.find<Widget>(name); widget && widget->isEnabled())
            found << widget;
    }
    return found.empty() ? nullptr : m_dice.pick(found);
}

void Monkey::play(Desk& desk) {
    switch (m_dice.below(12)) {
    case 0: return QTest::mouseClick(m_dice.pick(desk.window().findChildren<QToolButton*>()), Qt::LeftButton);
    case 1: return pickInMenu(desk);
    case 2: return moveSlider(desk);
    case 3: return typeInField(desk);
    case 4: return reshape(desk);
    case 5:
    case 6: return pressKey(desk);
    case 7:
    case 8: return clickInView(desk);
    default: return clickButton(desk);
    }
}

void Monkey::clickButton(const Desk& desk) {
    static const QStringList names =
        QString("Sources|Stop reading this source|Boards|Games|Follow the action|Enlarge|Enlarge the crosstable|"
                "Larger boards|Pause|Play|Live|"
                "One move back|One move on|All boards|Reversed game|Messages|Analyse|Copy PGN|Flip the board|"
                "Start donating|Finish, then pause|Stop now|Only in set hours|Give way to my other programs|"
                "Start|Stop|Go on|Resume|Resume the last one|New tournament|Watch the games|Move up|Move down|"
                "Make a copy, to play it with other options|Remove from the list|Reset options|Draw level games|"
                "All games|Clear the page|Try it on Morphy's Opera game|Dark|Light|Walnut board|Slate board")
            .split('|');
    auto* button = anyOf<QAbstractButton>(desk, names);
    if (const auto* pushed = qobject_cast<QPushButton*>(button); button && !(pushed && pushed->menu()))
        button->click();
}

void Monkey::pickInMenu(const Desk& desk) {
    QList<QMenu*> menus;
    for (QPushButton* button : desk.window().findChildren<QPushButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->menu())
            menus << button->menu();
    }
    if (menus.empty())
        return;
    QMenu* menu = m_dice.pick(menus);
    menu->popup({});
    QCoreApplication::processEvents(); // What it offers may be gone by the time of the click.
    QAction* action = m_dice.pick(menu->actions());
    menu->close();
    if (!action->text().endsWith("…"))
        action->trigger();
}

void Monkey::pressKey(Desk& desk) {
    using enum Qt::Key;
    constexpr std::array keys{Key_Left, Key_Right, Key_Up, Key_Down, Key_Home, Key_End,   Key_PageUp,
                              Key_B,    Key_L,     Key_K,  Key_R,    Key_M,    Key_Escape};
    QTest::keyClick(&desk.window(), m_dice.pick(keys));
}

void Monkey::clickInView(Desk& desk) {
    const auto* view = anyOf<QAbstractScrollArea>(
        desk, {"Boards", "All games", "Crosstable", "Highlights", "Moves", "Chart: Evaluation", "Games to analyse",
               "Costliest moves", "Chart: winning chances", "Recent work", "Recent files and addresses"});
    if (!view)
        return;
    const QPoint place(m_dice.between(0, view->width()), m_dice.between(0, std::min(view->height(), 150)));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, place);
}

void Monkey::moveSlider(const Desk& desk) {
    if (auto* slider = anyOf<QSlider>(desk, {"Timeline", "Cores"}))
        slider->setValue(m_dice.between(slider->minimum(), slider->maximum()));
}

void Monkey::typeInField(const Desk& desk) {
    if (const auto* field = anyOf<QWidget>(desk, {"Filter", "Games at once", "Tournament's name", "Engine's name"}))
        desk.type(field->accessibleName(), m_dice.pick(std::array{"", "1", "2", "engine a"}));
    if (auto* box = anyOf<QComboBox>(desk, {"Format"}))
        QTest::keyClick(box, m_dice.oneIn(2) ? Qt::Key_Up : Qt::Key_Down);
}

void Monkey::reshape(Desk& desk) {
    QWidget& window = desk.window();
    if (m_dice.oneIn(4)) {
        window.showMinimized();
        QTest::qWait(m_dice.below(50));
    }
    window.showNormal();
    window.resize(m_dice.between(1100, 1500), m_dice.between(640, 900));
}

} // namespace shoal::testing
