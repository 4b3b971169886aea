#pragma once

#include "core/state/standings.h"
#include "ui/parts/card.h"

namespace shoal::ui {

class LlrChart;
class RoundsView;

/// What a run has beyond its standings: an SPRT's course, the rounds of a Swiss, or a knockout's bracket.
class RunCard : public Card {
    Q_OBJECT

public:
    RunCard();

    /// Shows the latest run that has any of these, and hides if there is none.
    void present(const state::State& state, const state::Scope& scope = {});

private:
    void showSprt(const state::SprtProgress& sprt);
    void showRounds(const state::Run& run);

    Label* m_llr = new Label({}, Type::Lead);
    Label* m_verdict = new Label({}, Type::Strong);
    Label* m_figures = new Label({}, Type::Small, Tone::Dim);
    LlrChart* m_chart;
    QWidget* m_sprt;
    RoundsView* m_rounds;
};

} // namespace shoal::ui
