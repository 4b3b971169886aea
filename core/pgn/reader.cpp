#include "core/pgn/reader.h"

#include "core/base/text.h"

#include <utility>

namespace shoal::pgn {

void Reader::read(std::string_view bytes) {
    constexpr std::size_t slice = 256 << 10;
    for (std::size_t start = 0; start < bytes.size(); start += slice) {
        append(bytes.substr(start, slice));
        handleGames(Input::Open);
    }
}

void Reader::finish() {
    handleGames(Input::Ended);
}

void Reader::rewind() {
    *this = Reader(std::move(m_handle));
}

void Reader::append(std::string_view bytes) {
    m_buffer.erase(0, std::exchange(m_handled, 0));
    while (!bytes.empty()) {
        if (std::exchange(m_isAfterReturn, false))
            skipPrefix(bytes, "\n");
        m_isAfterReturn = contains(bytes, '\r');
        m_buffer += takeUntil(bytes, '\r');
        if (m_isAfterReturn)
            m_buffer += '\n';
    }
}

void Reader::handleGames(Input input) {
    std::string_view text = std::string_view(m_buffer).substr(m_handled);
    m_hasUnfinished = false;
    while (m_isSkipping ? skipLongGame(text) : handleGame(text, input)) {
    }
    m_handled = m_buffer.size() - text.size();
}

bool Reader::handleGame(std::string_view& text, Input input) {
    std::string_view start = text;
    const bool found = skipToGame(start, input);
    advance(text, text.size() - start.size());
    const bool mayBeTooLong = text.size() > longestGame;
    m_game.firstLine = m_line;
    if (found && scanGame(text.substr(0, longestGame), mayBeTooLong ? Input::Open : input, m_game)) {
        m_handle(m_game);
        advance(text, m_game.text.size());
        return true;
    }
    m_hasUnfinished = found && !mayBeTooLong;
    if (mayBeTooLong) {
        m_game.clear();
        m_game.flaw = "a game or a line is longer than the limit of 4 MiB";
        m_handle(m_game);
        advance(text, 1);
        m_isSkipping = true;
    }
    return mayBeTooLong;
}

bool Reader::skipLongGame(std::string_view& text) {
    constexpr std::string_view nextGame = "[Event \"";
    const std::size_t found = text.find(nextGame);
    m_isSkipping = found == std::string_view::npos;
    advance(text, m_isSkipping ? text.size() - std::min(text.size(), nextGame.size()) : found);
    return !m_isSkipping;
}

void Reader::advance(std::string_view& text, std::size_t length) {
    const std::string_view passed = text.substr(0, length);
    for (std::size_t end = passed.find('\n'); end != std::string_view::npos; end = passed.find('\n', end + 1))
        ++m_line;
    text.remove_prefix(length);
}

} // namespace shoal::pgn
