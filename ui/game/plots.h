#pragma once

#include "core/insight/network.h"
#include "core/insight/series.h"
#include "ui/game/plot.h"
#include "ui/game/sight.h"

namespace shoal::ui {

/// The charts among which a spectator chooses. Preferences hold these numbers.
enum class ChartKind : std::uint8_t { Speed, Time, Depth, Nodes, Clock, Eps, TablebaseHits, Agreement, Visits, Q };

/// Turns a game's series into what charts show.
class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)

public:
    /// In the order of `ChartKind`.
    static QStringList titles();
    static bool isOfNetwork(ChartKind kind) { return kind >= ChartKind::Visits; }

    /// An empty one whose x axis runs over the engines' moves, and is marked at round move numbers.
    static Plot byMove(const state::Play& play, int lastPly);
    static Plot ofEval(const Sight& sight, insight::EvalScale scale, bool withReversed);
    static Plot ofMoves(const Sight& sight, ChartKind kind);
    static Plot ofNetwork(const insight::NetworkSamples& samples, ChartKind kind);

private:
    static QString valueText(double value, insight::Measure measure);
};

} // namespace shoal::ui
