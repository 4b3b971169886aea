#pragma once

#include "ui/game/game_source.h"
#include "ui/parts/throttle.h"

namespace shoal::ui {

/// Decides which game and which move a spectator looks at. It stays with a board from one game to the next and through
/// a hub's catch-up, and finds the game with the colours reversed.
class GameTracker : public QObject {
    Q_OBJECT

public:
    explicit GameTracker(studio::Viewer& viewer);

    /// After the move with that `Ply::number`, or else following the game.
    void track(state::GameId game, std::optional<int> ply = {});
    void select(std::optional<int> ply);
    /// Looks at the viewer's frame.
    void update();
    /// Stays with this game, until the next `update`.
    void rest() { m_moveOn.stop(); }

    const GameSource& source() const { return m_source; }
    const GameSource& reversed() const { return m_reversed; }
    std::optional<int> selected() const { return m_selected; }
    /// False once the viewer has opened something else, so that the game is no more.
    bool isCurrent() const { return m_viewer.frame().showing == m_showing; }

signals:
    /// To another game, or to none.
    void switched();
    void selectionChanged();
    /// A game has been read back, or the reversed one has been found.
    void learned();

private:
    /// The names of a source and of one of its boards, which outlast the ids that a hub's catch-up replaces.
    using Seat = std::pair<std::string, std::string>;

    std::optional<state::GameId> gameOnSeat(const state::State& state) const;
    bool takeUpSuccessor();
    void followBoard();
    void findReversed();

    studio::Viewer& m_viewer;
    GameSource m_source{m_viewer};
    GameSource m_reversed{m_viewer};
    int m_showing = 0;
    std::optional<Seat> m_seat;
    /// It outlasts the time in which a catch-up has dropped the game, and has yet to tell it again.
    std::optional<Shared<state::Game>> m_lastSeen;
    std::optional<int> m_selected;
    /// The spectator has been following this game on its board.
    bool m_staysWithBoard = false;
    /// The games that there were, and their results, when the reversed game was looked for.
    std::optional<std::pair<state::GameId, int>> m_searched;
    Throttle m_searching{1s, [this] { findReversed(); }};
    QTimer m_moveOn;
};

} // namespace shoal::ui
