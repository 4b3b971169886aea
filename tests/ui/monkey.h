#pragma once

#include "tests/support/soak.h"
#include "tests/ui/desk.h"

namespace shoal::testing {

/// Uses a window at random. It keeps to controls that lead nowhere but to loopback and the desk's own folder.
class Monkey {
public:
    explicit Monkey(Dice& dice) : m_dice(dice) {}

    void play(Desk& desk);

private:
    void clickButton(const Desk& desk);
    void pickInMenu(const Desk& desk);
    void pressKey(Desk& desk);
    void clickInView(Desk& desk);
    void moveSlider(const Desk& desk);
    void typeInField(const Desk& desk);
    void reshape(Desk& desk);

    /// One of those that are in sight and enabled, if any is.
    template <typename Widget>
    Widget* anyOf(const Desk& desk, const QStringList& names);

    Dice& m_dice;
};

} // namespace shoal::testing
