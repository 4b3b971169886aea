#pragma once

#include "core/base/preferences.h"
#include "ui/game/game_tracker.h"
#include "ui/game/sight.h"
#include "ui/parts/page.h"
#include "ui/parts/throttle.h"

namespace shoal::ui {

class Button;
class GameStage;
class Header;
class Label;
class Notice;
class StepButtons;

/// One game: the board, what both engines think, the moves and the charts, all tied to one selected move.
class GamePage : public Page {
    Q_OBJECT

public:
    GamePage(studio::Viewer& viewer, Preferences& preferences);

    /// After the move with that `Ply::number`, or else following the game.
    void showGame(state::GameId game, std::optional<int> ply = {}) { m_tracker.track(game, ply); }
    /// It changes when the page moves on with its board, or to the reversed game.
    std::optional<state::GameId> game() const { return m_source.id(); }
    bool isSteppedBack() const { return m_tracker.selected().has_value(); }

signals:
    /// Also when the viewer has opened something else, so that the game is no more.
    void backAsked();
    void analysisAsked(const QString& pgn);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that makes the page change at once. What the engines think is shown a few times a second.
    using Basis = std::tuple<state::GameId, int, bool, std::optional<int>, events::EvalView, int, bool>;

    void bindKeys();

    bool lookAtGame();
    void present();
    void presentThinking();
    void showTimes();
    void showHeader(const state::Game& game);

    void step(int plies);
    /// Steps on by itself, from the selected move or else from the end of the book.
    void playThrough(bool isOn);
    void showReversed();
    void savePicture(const QImage& picture);

    studio::Viewer& m_viewer;
    GameTracker m_tracker{m_viewer};
    const GameSource& m_source = m_tracker.source();
    const GameSource& m_reversed = m_tracker.reversed();
    std::optional<Basis> m_basis;
    Sight m_sight;

    Button* m_back;
    Button* m_toReversed;
    Button* m_messages;
    Button* m_flip;
    Button* m_copyFen;
    Button* m_copyPgn;
    Button* m_savePicture;
    Button* m_analyse;
    StepButtons* m_steps;
    Button* m_playThrough;
    Header* m_header;
    Notice* m_notice;
    Label* m_absence;
    GameStage* m_stage;

    Throttle m_thinking{100ms, [this] { presentThinking(); }};
    QTimer m_tick;
    QTimer m_nextMove;
};

} // namespace shoal::ui
