#include "core/state/ledger.h"

#include <QHashFunctions>

#include <unordered_map>

namespace shoal::state {
namespace {

bool isSharded(const Ledger::Origin& origin) {
    return !origin.sharedRun.empty() && origin.number > 0;
}

} // namespace

std::size_t Ledger::SignatureHash::operator()(const Signature& signature) const {
    return qHashMulti(0, signature.scope, indexOf(signature.players.white), indexOf(signature.players.black),
                      signature.moves, static_cast<qint64>(signature.gameTime.count()));
}

void Ledger::closed(const Origin& origin, const events::GameResult& result, GameId game) {
    if (!result.counts())
        return;
    Tally& tally = m_tallies.edit(signatureOf(origin, result));
    if (Counted* counted = ensure(origin, result, tally, isSharded(origin) ? 1 : ++tally.closed))
        counted->game = counted->game.value_or(game);
}

void Ledger::numbered(const Origin& origin, const events::GameResult& result) {
    if (!result.counts())
        return;
    Tally& tally = m_tallies.edit(signatureOf(origin, result));
    if (!tally.numbers.contains(origin.number))
        tally.numbers.push_back(origin.number);
    ensure(origin, result, tally, tally.numbers.size());
}

void Ledger::listed(const Origin& origin, std::span<const events::GameResult> results) {
    if (!origin.sharedRun.empty()) // Without numbers, these could not be told from the games already counted.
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
    if (isSharded(origin))
        return {.scope = TextHash()(origin.sharedRun), .moves = origin.number};
    return {static_cast<std::size_t>(origin.source),
            {playerNamed(result.white), playerNamed(result.black)},
            result.outcome,
            result.moves,
            result.gameTime};
}

Counted* Ledger::ensure(const Origin& origin, const events::GameResult& result, Tally& tally, qsizetype times) {
    if (tally.rows.size() < times) {
        tally.source = origin.source;
        tally.rows.push_back(m_results.size());
        m_results.append(Counted{origin.tournament,
                                 {playerNamed(result.white), playerNamed(result.black)},
                                 result.outcome,
                                 result.reason,
                                 result.moves,
                                 result.gameTime});
    }
    std::optional<Counted>& counted = m_results.edit(std::as_const(tally.rows)[times - 1]);
    if (counted && !origin.openingHash.empty())
        counted->opening = TextHash()(origin.openingHash);
    return counted ? &*counted : nullptr;
}

} // namespace shoal::state
