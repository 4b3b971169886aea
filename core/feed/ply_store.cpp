#include "core/feed/ply_store.h"

#include <bit>
#include <cstring>

namespace shoal::feed {
namespace {

using state::Plies;
using state::Ply;

/// Stands before a ply's texts. Only this process reads the file, so it is written as it lies in memory.
struct PlyHead {
    state::Figures figures;
    std::array<std::uint16_t, 4> textSizes{};
};
static_assert(std::is_trivially_copyable_v<PlyHead>);

QByteArray packed(const Plies& plies) {
    QByteArray bytes;
    for (const Ply& ply : plies) {
        const std::array texts{ply.uci(), ply.san(), ply.fen(), ply.pv()};
        PlyHead head{ply.figures()};
        std::ranges::transform(texts, head.textSizes.begin(), &std::string_view::size);
        bytes.append(reinterpret_cast<const char*>(&head), sizeof head);
        for (const std::string_view text : texts)
            bytes.append(text);
    }
    return bytes;
}

Ply takePly(const char*& bytes) {
    PlyHead head;
    std::memcpy(&head, std::exchange(bytes, bytes + sizeof head), sizeof head);
    const auto text = [&](int index) {
        return std::string_view(std::exchange(bytes, bytes + head.textSizes[index]), head.textSizes[index]);
    };
    return Ply({text(0), text(1), text(2), text(3)}, head.figures);
}

qint64 slotSizeFor(qint64 bytes) {
    return static_cast<qint64>(std::bit_ceil(static_cast<quint64>(bytes)));
}

} // namespace

PlyStore::Moves::~Moves() {
    if (m_bytes > 0)
        m_store->release(m_offset, m_bytes);
}

void PlyStore::Moves::putAway() {
    const QByteArray bytes = packed(m_plies);
    if (const std::optional<qint64> offset = m_store->write(bytes)) {
        m_offset = *offset;
        m_bytes = bytes.size();
        m_plies = {};
    }
}

std::optional<Plies> PlyStore::Moves::first(int count) const {
    QFile& file = m_store->m_file;
    const QByteArray bytes = m_bytes > 0 && file.seek(m_offset) ? file.read(m_bytes) : QByteArray();
    if (bytes.size() != m_bytes)
        return std::nullopt;
    Plies plies;
    for (const char* next = bytes.constData(); plies.size() < count;)
        plies.append(m_bytes > 0 ? takePly(next) : m_plies[plies.size()]);
    return plies;
}

std::optional<qint64> PlyStore::write(const QByteArray& bytes) {
    if (!m_file.isOpen() && !static_cast<QFile&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return std::nullopt;
    const qint64 slotSize = slotSizeFor(bytes.size());
    const auto slot = m_free.extract(slotSize);
    const qint64 offset = slot ? slot.mapped() : std::exchange(m_end, m_end + slotSize);
    if (m_file.seek(offset) && m_file.write(bytes) == bytes.size())
        return offset;
    release(offset, bytes.size());
    return std::nullopt;
}

void PlyStore::release(qint64 offset, qint64 bytes) {
    m_free.emplace(slotSizeFor(bytes), offset);
}

} // namespace shoal::feed
