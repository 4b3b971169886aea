#pragma once

#include "core/referee/referee.h"

namespace shoal::referee {

/// A referee that is waited for. Each failure throws, which fails the test.
class Board {
public:
    explicit Board(const Rules& rules, const std::string& fen = {}) : m_referee(settled(appoint(rules))) {
        settled(m_referee->setUp(fen));
    }

    Referee* operator->() const { return m_referee.get(); }

    /// Plays moves in coordinates, and gives their SAN.
    std::string play(std::string_view moves) const { return playAll(moves, &Referee::fromUci); }
    std::string playSan(std::string_view moves) const { return playAll(moves, &Referee::fromSan); }
    std::string sanOf(const std::string& line) const { return joined(settled(m_referee->sanOf(line)), " "); }

    /// Such as "1-0 checkmate", and nothing while the game goes on.
    std::string ending() const {
        const auto over = m_referee->ending();
        if (!over)
            return {};
        return fmt::format("{} {}", codeOf(over->outcome), over->detail.value_or(std::string(describe(over->reason))));
    }

private:
    template <typename T>
    static T settled(Referee::Reply<T> reply) {
        auto result = QCoro::waitFor(std::move(reply));
        if (!result)
            throw std::runtime_error(result.error().message);
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }

    std::string playAll(std::string_view moves, decltype(&Referee::fromUci) read) const {
        std::vector<std::string> sans;
        for (const std::string& text : splitWords(moves)) {
            const auto move = std::invoke(read, m_referee, text);
            if (!move)
                throw std::runtime_error(text + " is illegal in " + m_referee->fen());
            sans.push_back(settled(m_referee->play(*move)));
        }
        return joined(sans, " ");
    }

    std::unique_ptr<Referee> m_referee;
};

} // namespace shoal::referee
