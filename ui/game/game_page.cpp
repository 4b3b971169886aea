#include "ui/game/game_page.h"

#include "core/base/files.h"
#include "core/insight/eco.h"
#include "core/insight/pair.h"
#include "core/pgn/export.h"
#include "ui/game/game_board.h"
#include "ui/game/game_stage.h"
#include "ui/game/step_buttons.h"
#include "ui/parts/clipboard.h"
#include "ui/parts/file_dialogs.h"
#include "ui/parts/header.h"
#include "ui/parts/notice.h"

#include <QBuffer>

namespace shoal::ui {
namespace {

namespace key {
constexpr QKeyCombination back(Qt::Key_Escape);
constexpr QKeyCombination analyse(Qt::SHIFT, Qt::Key_A);
constexpr QKeyCombination flip(Qt::Key_F);
constexpr QKeyCombination reversed(Qt::Key_R);
constexpr QKeyCombination messages(Qt::Key_M);
constexpr QKeyCombination playThrough(Qt::Key_P);
constexpr QKeyCombination copyFen(Qt::CTRL, Qt::Key_C);
constexpr QKeyCombination copyPgn(Qt::CTRL | Qt::SHIFT, Qt::Key_C);
constexpr QKeyCombination savePicture(Qt::CTRL | Qt::SHIFT, Qt::Key_S);
} // namespace key

/// Long names share the room, so that White's does not push Black's out.
QString titleOf(const state::Game& game, int room) {
    const QFontMetrics metrics(fontOf(Type::Title));
    const QString dash = " – ";
    room -= metrics.horizontalAdvance(dash) + space::wide;
    const auto fitted = [&](chess::Color side) {
        const int other = metrics.horizontalAdvance(engineName(game, opposite(side)));
        return metrics.elidedText(engineName(game, side), Qt::ElideRight,
                                  std::max({room - other, room / 2, space::rail}));
    };
    return fitted(chess::Color::White) + dash + fitted(chess::Color::Black);
}

} // namespace

GamePage::GamePage(studio::Viewer& viewer, Preferences& preferences)
    : m_viewer(viewer),
      m_back(Button::withIconOnly(tr("All boards"), "arrow-left")),
      m_toReversed(new Button(tr("Reversed game"))),
      m_messages(new Button(tr("Messages"))),
      m_flip(Button::withIconOnly(tr("Flip the board"), "arrow-down-up")),
      m_copyFen(new Button(tr("Copy FEN"))),
      m_copyPgn(new Button(tr("Copy PGN"))),
      m_savePicture(Button::withIconOnly(tr("Save the board as a picture"), "image")),
      m_analyse(new Button(tr("Analyse"))),
      m_steps(new StepButtons(tr("Follow the game"))),
      m_playThrough(Button::withIconOnly(tr("Play through the moves"), "play-fill", Button::Emphasis::Quiet)),
      m_header(new Header({m_toReversed, m_messages, m_analyse, m_copyFen, m_copyPgn, m_flip, m_savePicture})),
      m_notice(new Notice),
      m_absence(paragraph()),
      m_stage(new GameStage(preferences, m_steps)) {
    setLayout(padded(column({row({m_back, {m_header, 1}}, space::small), m_notice, {m_absence, 1}, {m_stage, 1}})));
    setFocusPolicy(Qt::ClickFocus);
    m_absence->setAlignment(Qt::AlignCenter);
    m_messages->setCheckable(true);
    m_flip->setCheckable(true);
    m_steps->insert(m_playThrough);
    bindKeys();

    connect(m_back, &Button::clicked, this, &GamePage::backAsked);
    connect(m_toReversed, &Button::clicked, this, &GamePage::showReversed);
    connect(m_flip, &Button::toggled, this, &Page::refreshIfSeen);
    connect(m_messages, &Button::toggled, this, [this](bool isOn) {
        m_stage->showDetails(isOn);
        presentThinking();
    });
    connect(m_copyFen, &Button::clicked, this, [this] { copyText(m_sight.moment.fen, m_copyFen); });
    connect(m_copyPgn, &Button::clicked, this,
            [this] { copyText(pgn::toPgn(m_sight.tournament, *m_sight.game), m_copyPgn); });
    connect(m_savePicture, &Button::clicked, this, [this] { savePicture(m_stage->board().picture()); });
    connect(m_analyse, &Button::clicked, this, [this] {
        // A replay may not have got to the end yet.
        const auto latest = m_viewer.frame().head.findGame(m_sight.game->id);
        emit analysisAsked(QString::fromStdString(
            pgn::toPgn(m_sight.tournament, latest && (*latest)->play ? **latest : *m_sight.game)));
    });
    connect(m_playThrough, &Button::clicked, this, [this] { playThrough(!m_nextMove.isActive()); });
    connect(m_steps, &StepButtons::stepped, this, &GamePage::step);
    connect(m_stage, &GameStage::chosen, &m_tracker, &GameTracker::select);
    connect(m_stage, &GameStage::optionsAsked, m_messages, &Button::toggle);
    connect(m_stage, &GameStage::pictureTaken, this, &GamePage::savePicture);
    connect(&viewer, &studio::Viewer::changed, this, &Page::refreshIfSeen);
    connect(&m_tracker, &GameTracker::learned, this, &Page::refreshIfSeen);
    connect(&m_tracker, &GameTracker::switched, this, [this] {
        m_basis.reset();
        m_notice->clear();
        if (!game())
            emit backAsked();
    });
    connect(&m_tracker, &GameTracker::selectionChanged, this, [this] {
        playThrough(false);
        refreshIfSeen();
    });

    m_tick.setSingleShot(true);
    m_tick.callOnTimeout(this, &GamePage::showTimes);
    m_nextMove.setInterval(1s);
    m_nextMove.callOnTimeout(this, [this] {
        step(1);
        playThrough(isSteppedBack());
    });
}

void GamePage::bindKeys() {
    m_back->setKey(key::back);
    m_toReversed->setKey(key::reversed);
    m_messages->setKey(key::messages);
    m_analyse->setKey(key::analyse);
    m_flip->setKey(key::flip);
    m_playThrough->setKey(key::playThrough);
    m_copyFen->setKey(key::copyFen);
    m_copyPgn->setKey(key::copyPgn);
    m_savePicture->setKey(key::savePicture);
}

void GamePage::step(int plies) {
    if (!m_basis)
        return;
    const state::Play& play = m_sight.play();
    const int played = std::max(m_sight.moment.played + plies, 0);
    if (played >= play.plies.size() && plies > 0)
        m_tracker.select(std::nullopt);
    else if (!play.plies.empty())
        m_tracker.select(played > 0 ? play.plies[played - 1].number() : play.plies[0].number() - 1);
}

void GamePage::playThrough(bool isOn) {
    if (isOn && m_basis && m_sight.moment.played == m_sight.play().plies.size())
        step(std::min(m_sight.play().bookPlies, m_sight.moment.played - 1) - m_sight.moment.played);
    isOn ? m_nextMove.start() : m_nextMove.stop();
    isOn ? m_playThrough->setFace(tr("Stop playing through"), "pause-fill")
         : m_playThrough->setFace(tr("Play through the moves"), "play-fill");
}

/// At the selected move or, in a finished game that is being followed, where the two part.
void GamePage::showReversed() {
    const auto departure = m_basis && m_sight.reversed && !(*m_sight.reversed)->isRunning()
                               ? insight::departureOf(m_sight.play(), *(*m_sight.reversed)->play)
                               : std::nullopt;
    if (const auto other = m_reversed.id())
        showGame(*other, !isSteppedBack() && departure ? m_sight.play().plies[departure->index].number()
                                                       : m_tracker.selected());
}

void GamePage::refresh() {
    m_tracker.update();
    const auto id = game();
    if (!id)
        return;
    m_toReversed->setEnabled(m_reversed.id().has_value());
    present();
    if (const auto summary = m_viewer.frame().head.findGame(*id); summary && !m_basis)
        showHeader(**summary);
}

void GamePage::present() {
    const auto& game = m_source.game();
    m_stage->setVisible(game.has_value());
    if (game && hasFocus())
        m_stage->setFocus();
    m_absence->setHidden(game.has_value());
    for (Button* button : {m_messages, m_analyse, m_flip, m_copyFen, m_copyPgn, m_savePicture})
        button->setEnabled(game.has_value());
    if (!game) {
        const auto& failure = m_source.failure();
        m_absence->setText(failure ? Format::sentence(failure->message) : tr("Reading the game…"));
        m_basis.reset();
        return;
    }

    const Basis basis((*game)->id, (*game)->ply, (*game)->isRunning(), m_tracker.selected(),
                      m_source.tournament().evalView(), m_reversed.game() ? (*m_reversed.game())->ply : -1,
                      m_flip->isChecked());
    if (std::exchange(m_basis, basis) != basis) {
        lookAtGame();
        m_stage->present(m_sight);
        m_steps->last().setEmphasis(isSteppedBack() && (*game)->isRunning() ? Button::Emphasis::Primary
                                                                            : Button::Emphasis::Quiet);
        showHeader(**game);
        showTimes();
    } else if (!game->isSameAs(m_sight.game)) {
        m_thinking.ask();
    } else if (!m_tick.isActive()) {
        showTimes();
    }
}

bool GamePage::lookAtGame() {
    const studio::Frame& frame = m_viewer.frame();
    if (!m_basis || !m_source.game() || !m_tracker.isCurrent())
        return false;
    const Shared<state::Game>& game = *m_source.game();
    // The end of the timeline knows best whose view the evals take, but not whether the tournament was over by now.
    state::Tournament tournament = m_source.tournament();
    tournament.isOver = (m_source.isAtPlayhead() ? frame.state : frame.head).tournamentOf(*game).isOver;
    const auto& reversed = m_reversed.game();
    m_sight = {.game = game,
               .tournament = tournament,
               .moment = insight::momentOf(*game, tournament, m_tracker.selected()),
               .reversed = reversed,
               .reversedTournament = reversed ? m_reversed.tournament() : tournament,
               .isFollowing = !isSteppedBack(),
               .isFlipped = m_flip->isChecked()};
    return true;
}

void GamePage::presentThinking() {
    if (!isVisible())
        return;
    m_tracker.update(); // A minimised page has not followed the frames.
    if (!lookAtGame())
        return;
    m_stage->presentThinking(m_sight);
    showTimes();
}

void GamePage::showTimes() {
    const studio::Frame& frame = m_viewer.frame();
    const state::State& state = m_source.isAtPlayhead() ? frame.state : frame.head;
    if (!m_basis || !m_tracker.isCurrent())
        return;
    const state::Game& game = *m_sight.game;
    const insight::Moment& moment = m_sight.moment;
    const Duration now = m_source.isAtPlayhead() ? frame.playhead.momentAt(Clock::now()) : state.now();
    const bool isStale = moment.isLive && now >= state.sourceOf(game).silentFrom();
    const bool isTicking = moment.isLive && !isStale && game.play->turnStartedAt;
    for (const chess::Color side : chess::bothColors) {
        EnginePanel::Times times{.clock = moment.isLive ? state.clockOf(game, side, now) : moment.thoughts[side].clock,
                                 .isStale = isStale};
        if (isTicking && side == game.turn())
            times.thinking = std::max(now - *game.play->turnStartedAt, 0ms);
        m_stage->panel(side).showTimes(m_sight, times);
    }
    if (isTicking && frame.playhead.pace > 0 && m_source.isAtPlayhead())
        m_tick.start(100ms);
}

void GamePage::showHeader(const state::Game& game) {
    const state::State& head = m_viewer.frame().head;
    const int total = m_source.tournament().totalGames;
    const QString number = game.number <= 0      ? QString()
                           : total < game.number ? tr("game %L1").arg(game.number)
                                                 : tr("game %L1 of %L2").arg(game.number).arg(total);
    const std::string_view opening =
        game.openingName.empty() ? insight::Eco::installed().nameOf(game) : std::string_view(game.openingName);
    m_header->setTexts(titleOf(game, m_header->width() - m_header->minimumSizeHint().width()),
                       Format::dotted({Format::text(game.variant), Format::text(opening), number,
                                       game.board.empty() ? QString() : tr("board %1").arg(Format::text(game.board)),
                                       Format::text(head.sourceOf(game).name)}));
}

void GamePage::savePicture(const QImage& picture) {
    m_notice->clear();
    askWhereToSave(this, tr("Save as a picture"), tr("Pictures (*.png)"), "png", [this, picture](const QString& path) {
        QBuffer png;
        picture.save(&png, "PNG");
        m_notice->reportSaved(path, writeAtomically(path, png.data().toStdString()));
    });
}

void GamePage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    if (!event->spontaneous())
        (m_stage->isHidden() ? static_cast<QWidget*>(this) : m_stage)->setFocus();
}

void GamePage::resizeEvent(QResizeEvent*) {
    if (m_basis && m_tracker.isCurrent())
        showHeader(*m_sight.game);
}

void GamePage::hideEvent(QHideEvent* event) {
    Page::hideEvent(event);
    m_tick.stop();
    m_tracker.rest();
    playThrough(false);
}

} // namespace shoal::ui
