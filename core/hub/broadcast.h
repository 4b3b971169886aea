#pragma once

#include "core/feed/timeline.h"

#include <QTimer>

namespace shoal::hub {

/// A journal as WebSocket frames. Each stretch is read and framed once, for all the viewers that come by it.
class Broadcast : public QObject {
    Q_OBJECT

public:
    static constexpr std::int64_t stretchBytes = 64 << 10;

    struct Stretch {
        std::int64_t begin = 0;
        std::int64_t end = 0;
        QByteArray frames;
    };

    explicit Broadcast(const feed::Timeline& timeline);

    const feed::Timeline& timeline() const { return *m_timeline; }
    /// What follows a place before the journal's end, without the engines' thinking if the place is far behind.
    /// None if the journal has lost it.
    std::optional<Stretch> after(std::int64_t place);
    /// How many lines have been framed, for all viewers together.
    std::int64_t framedLines() const { return m_framedLines; }

signals:
    /// Comes a little late, so that what many producers have sent costs each viewer one write.
    void grew();

private:
    /// The latest stretches, by their ends. None overlaps another.
    struct Shelf {
        std::map<std::int64_t, Stretch> stretches;
        qsizetype bytes = 0;

        void add(const Stretch& stretch);
    };

    std::optional<Stretch> read(std::int64_t begin, std::int64_t end, bool skipsThinking);

    const feed::Timeline* m_timeline;
    Shelf m_whole;
    Shelf m_withoutThinking;
    std::int64_t m_framedLines = 0;
    QTimer m_gathering;
};

} // namespace shoal::hub
