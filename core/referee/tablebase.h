#pragma once

#include "core/base/result.h"
#include "core/chess/position.h"

#include <QString>

#include <memory>

namespace shoal::referee {

/// The value of a position for the side to move. The fifty-move rule makes draws of blessed losses and cursed wins.
enum class Wdl : std::uint8_t { Loss, BlessedLoss, Draw, CursedWin, Win };

/// Endgame tables.
class Tablebase {
public:
    /// The Syzygy tables in folders parted by `:` or `;`. A process can hold one set of folders open at a time.
    static Result<std::shared_ptr<const Tablebase>> open(const QString& folders);

    explicit Tablebase(int pieces) : m_pieces(pieces) {}
    virtual ~Tablebase() = default;
    Q_DISABLE_COPY_MOVE(Tablebase)

    /// The men in the largest table, kings included.
    int pieces() const { return m_pieces; }
    /// None unless there is a table, the halfmove clock is 0 and nobody may castle. Any thread may call it.
    virtual std::optional<Wdl> probe(const chess::Position& position) const = 0;

private:
    int m_pieces;
};

} // namespace shoal::referee
