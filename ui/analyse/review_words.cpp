#include "ui/analyse/review_words.h"

#include "core/chess/variant.h"
#include "ui/game/sight.h"

namespace shoal::ui {

QString ReviewWords::name(const review::Game& game, chess::Color side) {
    const bool isWhite = side == chess::Color::White;
    const QString name = Format::text(game.tag(isWhite ? "White" : "Black"));
    return !name.isEmpty() ? name : isWhite ? tr("White") : tr("Black");
}

QString ReviewWords::players(const review::Game& game) {
    return name(game, chess::Color::White) + " – " + name(game, chess::Color::Black);
}

QString ReviewWords::result(const review::Game& game) {
    return game.outcome == events::Outcome::Unfinished ? QString() : Format::outcome({.outcome = game.outcome});
}

QString ReviewWords::occasion(const review::Game& game) {
    const std::string_view variant = game.tag("Variant");
    const std::string_view date = game.tag("Date");
    return Format::dotted({chess::variantNamed(variant) ? Format::text(variant) : QString(),
                           Format::text(game.tag("Event")),
                           Format::text(date.substr(0, date.starts_with('?') ? 0 : date.find(".?")))});
}

QString ReviewWords::name(review::Mark mark) {
    return mark == review::Mark::Inaccuracy ? tr("Inaccuracy")
           : mark == review::Mark::Mistake  ? tr("Mistake")
                                            : tr("Blunder");
}

Tone ReviewWords::tone(review::Mark mark) {
    return mark == review::Mark::Inaccuracy ? Tone::Accent : mark == review::Mark::Mistake ? Tone::Warning : Tone::Bad;
}

QString ReviewWords::move(const review::Game& game, int index) {
    const auto mark = markOf(game, index);
    return numberedMove(game.plyAfter(index + 1), game.moves[index].san) + Format::text(mark ? glyphOf(*mark) : "");
}

QString ReviewWords::eval(const std::optional<review::Assessment>& position) {
    using enum events::Outcome;
    if (!position || !position->isFinal)
        return position ? Format::eval(events::toEval(position->score)) : QString();
    const double white = review::winPercentOf(position->score);
    return Format::outcome({.outcome = white > 50 ? WhiteWins : white < 50 ? BlackWins : Draw});
}

QString ReviewWords::accuracy(std::optional<double> percent) {
    return percent ? Format::percent(*percent) : "–";
}

QString ReviewWords::progress(const review::Analyst& analyst, const review::Analyst::Progress& progress) {
    if (progress.finishedGames == progress.games)
        return Format::text(analyst.engineName());
    return Format::dotted(
        {analyst.isBusy() ? QString() : tr("stopped"),
         tr("%1 of %Ln positions", nullptr, Format::quantity(progress.positions)).arg(Format::count(progress.assessed)),
         progress.timeLeft ? tr("%1 left").arg(Format::roughSpan(*progress.timeLeft + 1s)) : QString()});
}

} // namespace shoal::ui
