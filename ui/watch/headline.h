#pragma once

#include "core/studio/frame.h"

#include <QCoreApplication>

namespace shoal::ui {

/// What is being watched, and how far it has come.
class Headline {
    Q_DECLARE_TR_FUNCTIONS(Headline)

public:
    static QString title(const studio::Frame& frame);
    /// The tournaments' descriptions and hardware, a line each.
    static QString background(const state::State& state);
    /// Empty unless a running tournament has an engine that did not start, or a feed has gone past a limit.
    static QString failure(const state::State& state);
    /// `12 of 48 games played · 10 s + 0.1 s · 2 sources · live`.
    static QString detail(const studio::Frame& frame);

private:
    static QString progress(const state::State& state);
    static QString timeLeft(const state::State& state);
    static QString sources(const studio::Frame& frame);
    static QString mode(const studio::Frame& frame);
};

} // namespace shoal::ui
