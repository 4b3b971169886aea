#pragma once

#include "core/pgn/scanner.h"

#include <functional>

namespace shoal::pgn {

/// Cuts a text that comes in pieces into games, and keeps only the game that is not whole yet.
class Reader {
public:
    /// Bytes. A longer game is skipped up to the next `Event` tag.
    static constexpr std::size_t longestGame = 4 << 20;

    /// A game's views last until the handler returns. One that is too long has no text, only a line and a flaw.
    using Handler = std::function<void(const GameText&)>;

    explicit Reader(Handler handle) : m_handle(std::move(handle)) {}

    void read(std::string_view bytes);
    /// The text ends, and so does its last game.
    void finish();
    /// Forgets the text.
    void rewind();

    /// What there is of a game that is still being written. It lasts until the reader is next used.
    const GameText* unfinished() const { return m_hasUnfinished ? &m_game : nullptr; }

private:
    void append(std::string_view bytes);
    void handleGames(Input input);
    /// False when more text is needed.
    bool handleGame(std::string_view& text, Input input);
    bool skipLongGame(std::string_view& text);
    void advance(std::string_view& text, std::size_t length);

    Handler m_handle;
    /// With `\n` for every kind of line end.
    std::string m_buffer;
    std::size_t m_handled = 0;
    std::int64_t m_line = 1;
    bool m_isAfterReturn = false;
    bool m_isSkipping = false;
    bool m_hasUnfinished = false;
    GameText m_game;
};

} // namespace shoal::pgn
