#include "ui/game/game_tracker.h"

#include "core/insight/pair.h"

namespace shoal::ui {
namespace {

/// How long a finished game stays once the next has begun on its board.
constexpr Duration lingerTime = 4s;

} // namespace

GameTracker::GameTracker(studio::Viewer& viewer) : m_viewer(viewer) {
    for (const GameSource* each : {&m_source, &m_reversed})
        connect(each, &GameSource::answered, this, &GameTracker::learned);
    m_moveOn.setSingleShot(true);
    m_moveOn.callOnTimeout(this, [this] {
        if (const auto next = gameOnSeat(m_viewer.frame().state))
            track(*next);
    });
}

void GameTracker::track(state::GameId game, std::optional<int> ply) {
    m_showing = m_viewer.frame().showing;
    for (GameSource* each : {&m_source, &m_reversed})
        each->want(std::nullopt);
    m_source.want(game);
    m_seat.reset();
    m_lastSeen.reset();
    m_searched.reset();
    emit switched();
    select(ply);
}

void GameTracker::select(std::optional<int> ply) {
    m_selected = ply;
    m_staysWithBoard = false;
    m_moveOn.stop();
    emit selectionChanged();
}

void GameTracker::update() {
    if (!m_source.id())
        return;
    if (!isCurrent()) {
        m_source.want(std::nullopt);
        emit switched();
        return;
    }
    const state::State& head = m_viewer.frame().head;
    if (const auto summary = head.findGame(*m_source.id()))
        m_seat = {head.sourceOf(**summary).name, (*summary)->board};
    else if (takeUpSuccessor())
        return;

    m_source.update();
    if (m_source.game())
        m_lastSeen = m_source.game();
    if (const std::pair games(head.nextGameId(), head.ledger().results().size()); m_searched != games)
        std::exchange(m_searched, games) ? m_searching.ask() : findReversed();
    m_reversed.update();
    followBoard();
}

/// A hub's catch-up replaces all its games. A finished one stays as it is, and a running one goes on under a new id.
bool GameTracker::takeUpSuccessor() {
    const state::State& head = m_viewer.frame().head;
    const auto id = gameOnSeat(head);
    const auto successor = id ? head.findGame(*id) : std::nullopt;
    if (!successor || !m_lastSeen || !(*m_lastSeen)->isRunning())
        return false;
    const bool isSame = (*successor)->names == (*m_lastSeen)->names && (*successor)->number == (*m_lastSeen)->number;
    track(*id, isSame ? m_selected : std::nullopt);
    return true;
}

std::optional<state::GameId> GameTracker::gameOnSeat(const state::State& state) const {
    const state::Source* source = m_seat ? state.findSource(m_seat->first) : nullptr;
    if (!source)
        return std::nullopt;
    const auto board = source->boards->find(m_seat->second);
    return board == source->boards->end() ? std::nullopt : state.boards()[board->second].game;
}

void GameTracker::followBoard() {
    const auto onBoard = gameOnSeat(m_viewer.frame().state);
    if (onBoard == m_source.id())
        m_staysWithBoard = !m_selected;
    if (!m_staysWithBoard || onBoard <= m_source.id())
        m_moveOn.stop();
    else if (!m_moveOn.isActive())
        m_moveOn.start(lingerTime);
}

void GameTracker::findReversed() {
    const state::State& head = m_viewer.frame().head;
    const auto game = m_source.id() ? head.findGame(*m_source.id()) : std::nullopt;
    const auto other = game ? insight::reversedOf(head, **game) : std::nullopt;
    if (other == m_reversed.id())
        return;
    m_reversed.want(other);
    QMetaObject::invokeMethod(this, &GameTracker::learned, Qt::QueuedConnection);
}

} // namespace shoal::ui
