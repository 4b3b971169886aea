#include "ui/watch/search.h"

#include "core/state/report.h"
#include "ui/parts/format.h"

#include <QRegularExpression>

namespace shoal::ui {

Search::Search(const QString& typed) {
    static const QRegularExpression term(R"("[^"]*"?|\S+)");
    for (const QRegularExpressionMatch& found : term.globalMatch(typed.toCaseFolded()))
        m_terms << found.captured();
}

QString Search::textOf(const QStringList& fields) {
    QString text;
    for (QString field : fields)
        text += '"' + field.remove('"').toCaseFolded() + "\"\n";
    return text;
}

QString Search::textOf(const state::State& state, const state::Game& game) {
    return textOf({Format::text(game.names.white), Format::text(game.names.black),
                   Format::text(state.sourceOf(game).name), Format::text(game.round), Format::text(game.openingName),
                   Format::text(game.variant), Format::text(resultCode(game).value_or("")),
                   game.result ? Format::reason(*game.result) : QString()});
}

bool Search::matches(const QString& text) const {
    return std::ranges::all_of(m_terms, [&](const QString& term) { return text.contains(term); });
}

} // namespace shoal::ui
