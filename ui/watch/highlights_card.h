#pragma once

#include "core/state/standings.h"
#include "ui/parts/card.h"
#include "ui/parts/table.h"

namespace shoal::ui {

/// The latest highlights, newest first. Each opens its game at its move.
class HighlightsCard : public Card {
    Q_OBJECT

public:
    HighlightsCard();

    void present(const state::State& state, const state::Scope& scope);
    static Tone toneOf(const state::Highlight& highlight);

signals:
    void gameChosen(shoal::state::GameId game, std::optional<int> ply);

private:
    Cell cellAt(int row, int column) const;
    static QString describe(const state::Highlight& highlight, const state::Game& game);

    Table* m_table = new Table(tr("Highlights"));
    state::State m_state;
    std::vector<state::Highlight> m_shown;
};

} // namespace shoal::ui
