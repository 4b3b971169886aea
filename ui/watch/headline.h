#pragma once

#include "core/studio/frame.h"

#include <QCoreApplication>

namespace shoal::ui {

/// What is being watched, and how far it has come.
class Headline {
    Q_DECLARE_TR_FUNCTIONS(Headline)

public:
    static QString title(const studio::Frame& frame);
    /// `12 of 48 games played · 10 s + 0.1 s · 2 sources · recording`.
    /// The tournaments' descriptions and hardware, a line each.
    static QString background(const state::State& state);
    /// Empty unless a running tournament has an engine that did not start.
    static QString failure(const state::State& state);
    static QString detail(const studio::Frame& frame);

private:
    static QString progress(const state::State& state);
    static QString timeLeft(const state::State& state);
    static QString sources(const studio::Frame& frame);
    static QString mode(const studio::Frame& frame);
};

} // namespace shoal::ui
