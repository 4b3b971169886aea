#pragma once

#include "core/feed/health.h"
#include "core/feed/rejections.h"
#include "core/feed/timeline.h"

#include <QCoroTask>

namespace shoal::studio {

/// Something that brings events onto a spectator's timeline.
class Input : public QObject {
    Q_OBJECT

public:
    using Phase = feed::Health::Phase;

    Input(feed::Health::Kind kind, std::string name) : m_health{kind, std::move(name)} {}

    const feed::Health& health() const { return m_health; }

    /// Ends after `stop`, if not before.
    virtual QCoro::Task<> run() { co_return; }
    virtual void stop() = 0;

signals:
    void healthChanged();
    /// It has brought events as they happened.
    void wentLive();

protected:
    void rename(std::string name) { m_health.name = std::move(name); }
    void report(Phase phase, std::string problem = {});
    void report(const feed::Rejections& rejections);

private:
    feed::Health m_health;
};

/// True if a game of that source is being played.
bool isPlaying(const state::State& state, std::string_view source);

} // namespace shoal::studio
