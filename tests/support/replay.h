#pragma once

#include "core/events/relay.h"
#include "core/state/standings.h"
#include "tests/support/feeds.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

/// For tests that move feeds about, and compare what arrives.
namespace shoal::testing {

/// JSON written with single quotes, since moc stumbles over raw strings.
inline std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// A small feed of any shape, inside a property.
inline Feed drawFeed() {
    const int boards = *rc::gen::inRange(1, 4);
    return makeFeed({.seed = *rc::gen::arbitrary<unsigned>(),
                     .games = *rc::gen::inRange(1, 9),
                     .sources = *rc::gen::inRange(1, 3),
                     .boards = boards,
                     .bookPlies = *rc::gen::inRange(0, 4),
                     .longestGame = 12,
                     .running = *rc::gen::inRange(0, 2),
                     .evalView = *rc::gen::element(events::EvalView::White, events::EvalView::Mover),
                     .stamped = *rc::gen::arbitrary<bool>()});
}

/// Evenly from `least` to `most`, however small RapidCheck's current size.
inline int drawBetween(int least, std::integral auto most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, static_cast<int>(most) + 1));
}

inline std::vector<events::Line> toLines(std::span<const events::Event> events) {
    std::vector<events::Line> lines;
    std::ranges::transform(events, std::back_inserter(lines), events::toLine);
    return lines;
}

inline state::State stateAfter(std::span<const events::Event> events, state::State state = state::State()) {
    for (const events::Event& event : events)
        state.apply(event);
    return state;
}

inline std::map<std::string, double> pointsIn(const state::State& state) {
    std::map<std::string, double> points;
    for (const state::Standing& row : standingsOf(state).rows)
        points[row.name] = row.record.points();
    return points;
}

/// A file in a folder of its own, which goes when the test ends.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view bytes = {}) {
        if (!bytes.empty())
            write(bytes);
    }

    QString path() const { return m_folder.filePath("Šachy feed"); }
    void write(std::string_view bytes) const { put(bytes, QIODevice::Truncate); }
    void append(std::string_view bytes) const { put(bytes, QIODevice::Append); }

    std::string read() const {
        QFile file(path());
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

private:
    void put(std::string_view bytes, QIODevice::OpenMode mode) const {
        QFile file(path());
        if (!file.open(QIODevice::WriteOnly | mode) || file.write(bytes.data(), std::ssize(bytes)) < 0)
            qFatal("cannot write a scratch file: %s", qPrintable(file.errorString()));
    }

    QTemporaryDir m_folder;
};

} // namespace shoal::testing
