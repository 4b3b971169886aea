#pragma once

#include "ui/donate/volunteer.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace shoal::ui {

/// How the Donate page and the tray both speak of this computer's worker.
class VolunteerWords {
    Q_DECLARE_TR_FUNCTIONS(VolunteerWords)

public:
    /// `Donating to pychess.org`, `Resting`, `Paused`.
    static QString headline(const Volunteer& volunteer);
    /// What it is doing, or why it is not.
    static QString activity(const Volunteer& volunteer);
    /// The cause and the fix, or nothing.
    static QString problem(const Volunteer& volunteer);
    /// Good at work, dim at rest, a warning while it keeps trying, and bad when it has given up.
    static Tone tone(const Volunteer& volunteer);
};

} // namespace shoal::ui
