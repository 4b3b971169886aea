#include "core/state/ply.h"

#include "core/chess/diagram.h"

namespace shoal::state {

Ply::Ply(const Texts& texts, const Figures& figures) : m_number(chess::plyOf(texts.fen)), m_figures(figures) {
    constexpr std::size_t longestText = 16'000;
    const std::array parts{texts.uci, texts.san, texts.fen, texts.pv};
    m_texts.reserve(std::ssize(texts.uci) + std::ssize(texts.san) + std::ssize(texts.fen) + std::ssize(texts.pv));
    for (std::size_t index = 0; index < parts.size(); ++index) {
        m_texts.append(parts[index].size() <= longestText ? parts[index] : std::string_view());
        m_ends[index] = static_cast<std::uint16_t>(m_texts.size());
    }
}

chess::Color Ply::mover() const {
    return opposite(chess::turnAt(m_number));
}

std::string_view Ply::part(int index) const {
    return {m_texts.constData() + (index == 0 ? 0 : m_ends[index - 1]), m_texts.constData() + m_ends[index]};
}

} // namespace shoal::state
