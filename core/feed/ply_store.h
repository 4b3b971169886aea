#pragma once

#include "core/state/game.h"

#include <QTemporaryFile>

#include <map>
#include <memory>

namespace shoal::feed {

/// A nameless file in which moves wait for a seek. Its room is used again, so it grows only with what is kept at once.
class PlyStore {
public:
    /// The moves of one game, in memory until they are put away.
    class Moves {
    public:
        explicit Moves(std::shared_ptr<PlyStore> store) : m_store(std::move(store)) {}
        ~Moves();
        Q_DISABLE_COPY_MOVE(Moves)

        /// These begin with those held so far.
        void hold(state::Plies plies) { m_plies = std::move(plies); }
        /// They stay in memory if the file does not take them.
        void putAway();
        /// None if the file no longer gives them.
        std::optional<state::Plies> first(int count) const;

    private:
        std::shared_ptr<PlyStore> m_store;
        state::Plies m_plies;
        qint64 m_offset = 0;
        /// 0 until they are put away.
        qint64 m_bytes = 0;
    };

private:
    std::optional<qint64> write(const QByteArray& bytes);
    void release(qint64 offset, qint64 bytes);

    QTemporaryFile m_file;
    qint64 m_end = 0;
    /// The offsets of the free slots, by their size, which is a power of two.
    std::multimap<qint64, qint64> m_free;
};

} // namespace shoal::feed
