#include "core/state/ledger.h"

#include <QHashFunctions>

#include <unordered_map>

namespace shoal::state {
namespace {

bool isSharded(const Ledger::Origin& origin) {
    return !origin.sharedRun.empty() && origin.number > 0;
}

std::size_t openingOf(const Ledger::Origin& origin) {
    return origin.openingHash.empty() ? 0 : TextHash()(origin.openingHash);
}

} // namespace

std::size_t Ledger::SignatureHash::operator()(const Signature& signature) const {
    return qHashMulti(0, signature.scope, indexOf(signature.players.white), indexOf(signature.players.black),
                      signature.moves, static_cast<qint64>(signature.gameTime.count()));
}

void Ledger::closed(const Origin& origin, const events::GameResult& result, GameId game) {
    if (!result.counts())
        return;
    const auto countClosed = [&] {
        Tally& tally = m_tallies.edit(signatureOf(origin, result));
        return ensure(origin, result, tally, ++tally.closed);
    };
    std::optional<Counted>& counted = m_results.edit(isSharded(origin) ? countInRun(origin, result) : countClosed());
    if (counted && !counted->game) {
        counted->game = game;
        counted->reason = result.reason;
        counted->opening = origin.openingHash.empty() ? counted->opening : openingOf(origin);
    }
}

std::optional<GameId> Ledger::numbered(const Origin& origin, const events::GameResult& result) {
    if (!result.counts())
        return std::nullopt;
    const int row = isSharded(origin) ? countInRun(origin, result) : countNumbered(origin, result);
    std::optional<Counted>& counted = m_results.edit(row);
    if (counted && counted->opening == 0)
        counted->opening = openingOf(origin);
    return counted ? counted->game : std::nullopt;
}

void Ledger::listed(const Origin& origin, std::span<const events::GameResult> results) {
    if (!origin.sharedRun.empty()) // Without numbers, these could not be told from the games of other shards.
        return;
    std::unordered_map<Signature, int, SignatureHash> copies;
    for (const events::GameResult& result : results) {
        if (result.counts()) {
            const Signature signature = signatureOf(origin, result);
            ensure(origin, result, m_tallies.edit(signature), ++copies[signature]);
        }
    }
}

void Ledger::strayed(const Origin& origin, const events::GameResult& result) {
    listed(origin, {&result, 1});
}

void Ledger::forget(SourceId source) {
    const auto tallies = std::exchange(m_tallies, {});
    for (const auto& [signature, tally] : tallies.entries()) {
        if (tally.source != source) {
            m_tallies.edit(signature) = tally;
            continue;
        }
        for (const int row : tally.rows)
            m_results.edit(row).reset();
    }
}

PlayerId Ledger::playerNamed(const std::string& name) {
    std::optional<PlayerId>& player = m_players.edit(name);
    if (!player) {
        player = PlayerId{m_names.size()};
        m_names.append(name);
    }
    return *player;
}

Ledger::Signature Ledger::signatureOf(const Origin& origin, const events::GameResult& result) {
    return {static_cast<std::size_t>(origin.source) + (origin.sharedRun.empty() ? 0 : TextHash()(origin.sharedRun)),
            {playerNamed(result.white), playerNamed(result.black)},
            result.outcome,
            result.moves,
            result.gameTime};
}

int Ledger::countNumbered(const Origin& origin, const events::GameResult& result) {
    Tally& tally = m_tallies.edit(signatureOf(origin, result));
    const auto place = std::ranges::lower_bound(std::as_const(tally.numbers), origin.number, {}, &Numbered::first);
    if (place != tally.numbers.cend() && place->first == origin.number)
        return place->second;
    const int row = ensure(origin, result, tally, tally.numbers.size() + 1);
    tally.numbers.insert(place - tally.numbers.cbegin(), {origin.number, row});
    return row;
}

int Ledger::countInRun(const Origin& origin, const events::GameResult& result) {
    const Signature game{.scope = TextHash()(origin.sharedRun), .moves = origin.number};
    if (m_tallies.edit(game).rows.empty()) {
        const int row = countNumbered(origin, result);
        m_tallies.edit(game) = {.source = origin.source, .rows = {row}};
    }
    return m_tallies.edit(game).rows.constFirst();
}

int Ledger::ensure(const Origin& origin, const events::GameResult& result, Tally& tally, qsizetype times) {
    if (tally.rows.size() < times) {
        tally.source = origin.source;
        tally.rows.push_back(m_results.size());
        m_results.append(Counted{.tournament = origin.tournament,
                                 .players = {playerNamed(result.white), playerNamed(result.black)},
                                 .outcome = result.outcome,
                                 .reason = result.reason,
                                 .moves = result.moves,
                                 .gameTime = result.gameTime,
                                 .number = origin.number});
    }
    return tally.rows.at(times - 1);
}

} // namespace shoal::state
