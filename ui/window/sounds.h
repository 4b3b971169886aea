#pragma once

#include "core/base/preferences.h"
#include "ui/window/cues.h"
#include "ui/window/speaker.h"

#include <set>

namespace shoal::ui {

/// The sounds that the user has turned on. At first there are none.
class Sounds {
public:
    explicit Sounds(Preferences& preferences);

    bool isOn(Cue cue) const { return m_wanted.contains(cue); }
    /// One that is turned on is played, as a sample.
    void setOn(Cue cue, bool isOn);

    void accompany(const studio::Frame& frame, std::optional<state::GameId> inView);
    const Speaker& speaker() const { return m_speaker; }

private:
    void play(Cue cue);

    Preferences& m_preferences;
    std::set<Cue> m_wanted;
    Cues m_cues;
    Speaker m_speaker;
};

} // namespace shoal::ui
