#include "ui/window/sounds.h"

namespace shoal::ui {
namespace {

constexpr Preference<bool> soundPreferenceOf(Cue cue) {
    return {cue == Cue::Move ? "sounds/move" : "sounds/result"};
}

} // namespace

Sounds::Sounds(Preferences& preferences) : m_preferences(preferences) {
    for (const Cue cue : {Cue::Move, Cue::Result}) {
        if (preferences.get(soundPreferenceOf(cue)))
            m_wanted.insert(cue);
    }
}

void Sounds::setOn(Cue cue, bool isOn) {
    m_preferences.set(soundPreferenceOf(cue), isOn);
    m_cues = Cues();
    m_wanted.erase(cue);
    if (isOn) {
        m_wanted.insert(cue);
        play(cue);
    }
}

void Sounds::accompany(const studio::Frame& frame, std::optional<state::GameId> inView) {
    if (m_wanted.empty())
        return;
    if (const auto cue = m_cues.take(frame, inView); cue && isOn(*cue))
        play(*cue);
}

void Sounds::play(Cue cue) {
    m_speaker.play(cue == Cue::Move ? "woodthunk" : "ding1");
}

} // namespace shoal::ui
