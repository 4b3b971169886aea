#pragma once

#include <QtGlobal>

namespace shoal::net {

/// The memory that all connections together may fill with large bodies and replies.
struct BufferBudget {
    /// Up to so much is never refused, so that a crowd of slow readers keeps out no producer.
    static constexpr qint64 smallBytes = 2 << 20;

    qint64 mostBytes = 0;
    qint64 heldBytes = 0;

    /// One connection's part of it.
    class Share {
    public:
        explicit Share(BufferBudget& budget) : m_budget(&budget) {}
        ~Share() { hold(0); }
        Q_DISABLE_COPY_MOVE(Share)

        /// In place of what it held. False, and then it holds nothing, if the others leave too little.
        bool hold(qint64 bytes) {
            const qint64 others = m_budget->heldBytes - m_bytes;
            const qint64 large = bytes > smallBytes ? bytes : 0;
            const bool fits = large == 0 || others == 0 || others + large <= m_budget->mostBytes;
            m_bytes = fits ? large : 0;
            m_budget->heldBytes = others + m_bytes;
            return fits;
        }

    private:
        BufferBudget* m_budget;
        qint64 m_bytes = 0;
    };
};

} // namespace shoal::net
