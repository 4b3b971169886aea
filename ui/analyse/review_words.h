#pragma once

#include "core/review/analyst.h"
#include "core/review/judgement.h"
#include "ui/parts/format.h"
#include "ui/theme/theme.h"

namespace shoal::ui {

/// How the Analyse page puts things.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    static QString name(const review::Game& game, chess::Color side);
    static QString players(const review::Game& game);
    static QString result(const review::Game& game);
    /// The variant, the event and the date.
    static QString occasion(const review::Game& game);

    static QString name(review::Mark mark);
    static Tone tone(review::Mark mark);
    /// With its number and its mark: `12…Nf6??`.
    static QString move(const review::Game& game, int index);
    /// The result in place of an eval once the game is over; empty until there is either.
    static QString eval(const std::optional<review::Assessment>& position);
    /// A dash for none.
    static QString accuracy(std::optional<double> percent);
    static QString progress(const review::Analyst& analyst, const review::Analyst::Progress& progress);
};

} // namespace shoal::ui
