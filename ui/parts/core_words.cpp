#include "ui/parts/core_words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <vector>

namespace shoal::ui {
namespace {

/// The first that fits counts. A test looks for each in the sources, so that none is reworded there alone.
constexpr auto coreWordings = std::to_array<const char*>({
    // Variants, and how their games end.
    QT_TRANSLATE_NOOP("CoreWords", "chess"),
    QT_TRANSLATE_NOOP("CoreWords", "stalemate"),
    QT_TRANSLATE_NOOP("CoreWords", "the loss of all men"),
    QT_TRANSLATE_NOOP("CoreWords", "the loss of the king"),
    QT_TRANSLATE_NOOP("CoreWords", "a king on the hill"),
    QT_TRANSLATE_NOOP("CoreWords", "the race to the last rank"),
    QT_TRANSLATE_NOOP("CoreWords", "the number of checks"),
    QT_TRANSLATE_NOOP("CoreWords", "a forbidden mate with a dropped pawn"),
    QT_TRANSLATE_NOOP("CoreWords", "a mate that does not win"),
    QT_TRANSLATE_NOOP("CoreWords", "two passes"),
    QT_TRANSLATE_NOOP("CoreWords", "a pass"),
    QT_TRANSLATE_NOOP("CoreWords", "the rules of %1"),
    QT_TRANSLATE_NOOP("CoreWords", "the rule against perpetual check"),
    QT_TRANSLATE_NOOP("CoreWords", "the rule against perpetual chase"),
    QT_TRANSLATE_NOOP("CoreWords", "the rule against repetition"),
    QT_TRANSLATE_NOOP("CoreWords", "the counting rule"),
    QT_TRANSLATE_NOOP("CoreWords", "%1-fold repetition"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 moves without progress"),
    // Watching.
    QT_TRANSLATE_NOOP("CoreWords", "the limit of %1 games in unfinished tournaments"),
    QT_TRANSLATE_NOOP("CoreWords", "the limit of %1 sources"),
    QT_TRANSLATE_NOOP("CoreWords", "the limit of %1 boards"),
    QT_TRANSLATE_NOOP("CoreWords", "the limit of %1 plies in a game"),
    QT_TRANSLATE_NOOP("CoreWords", "the timeline is full, so the rest is read as you play on. Live reads it all now"),
    QT_TRANSLATE_NOOP("CoreWords", "what it serves is not PGN"),
    QT_TRANSLATE_NOOP("CoreWords", "the game has no moves"),
    QT_TRANSLATE_NOOP("CoreWords", "the game's moves are no longer kept"),
    QT_TRANSLATE_NOOP("CoreWords", "cannot read %1: %2"),
    QT_TRANSLATE_NOOP("CoreWords", "cannot write %1: %2"),
    // Donating.
    QT_TRANSLATE_NOOP("CoreWords", "resting while the computer sleeps"),
    QT_TRANSLATE_NOOP("CoreWords", "resting while a tournament or an analysis has the cores"),
    QT_TRANSLATE_NOOP("CoreWords", "resting while the computer is on battery"),
    QT_TRANSLATE_NOOP("CoreWords", "resting outside the set hours"),
    QT_TRANSLATE_NOOP("CoreWords", "resting while other programs need the processor"),
    QT_TRANSLATE_NOOP("CoreWords", "the worker is stopping"),
    QT_TRANSLATE_NOOP("CoreWords", "the worker is %1"),
    QT_TRANSLATE_NOOP("CoreWords", "there is no key to check"),
    QT_TRANSLATE_NOOP("CoreWords", "cannot check the key with %1: %2"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 needs a key. Ask whoever runs it for one"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 refused the key. Check it, and the endpoint"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 refused the key. Check it, or ask for a new one at %2"),
    QT_TRANSLATE_NOOP("CoreWords",
                      "the key holds more than letters and digits. Paste it again, with nothing around it"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 needs a key. Ask for one at %2"),
    QT_TRANSLATE_NOOP("CoreWords", "the endpoint is not an http or https address. pychess's is %1"),
    QT_TRANSLATE_NOOP("CoreWords", "the games an hour must be a positive number"),
    QT_TRANSLATE_NOOP("CoreWords", "the hours must be two times, such as 22:00-08:00"),
    QT_TRANSLATE_NOOP("CoreWords", "cannot get work from %1: %2. Check the endpoint and the network. Still trying"),
    QT_TRANSLATE_NOOP("CoreWords", "%1. Check the network. Still trying"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 wants a newer worker (\"%2\"). Install the latest Shoal"),
    QT_TRANSLATE_NOOP("CoreWords", "cannot use %1: %2. Name a current Fairy-Stockfish, such as one from %3"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 is too old for %2, as it lacks %3"),
    QT_TRANSLATE_NOOP("CoreWords", "it is %1, which is no Fairy-Stockfish"),
    // Setting a tournament up.
    QT_TRANSLATE_NOOP("CoreWords", "pick at least two engines that can play. A copy of an engine can play against it"),
    QT_TRANSLATE_NOOP("CoreWords", "an SPRT tests the first of two engines against the other, but %1 are picked"),
    QT_TRANSLATE_NOOP("CoreWords", "it has no option UCI_Chess960, so it cannot play Chess960"),
    QT_TRANSLATE_NOOP("CoreWords", "it does not know the variant %1"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 is not a program that you may run"),
    QT_TRANSLATE_NOOP("CoreWords",
                      "the demo found no chess engine on this computer. Install one, such as the package stockfish"),
    QT_TRANSLATE_NOOP("CoreWords", "it takes a number from %1 to %2"),
    QT_TRANSLATE_NOOP("CoreWords", "it takes more than 0 seconds"),
    QT_TRANSLATE_NOOP("CoreWords", "it holds a control character"),
    QT_TRANSLATE_NOOP("CoreWords", "\"%1\" is not a number of seconds from 0 to a year"),
    QT_TRANSLATE_NOOP("CoreWords", "\"%1\" is not a number of moves"),
    QT_TRANSLATE_NOOP("CoreWords", "a clock needs from a millisecond to a year"),
    QT_TRANSLATE_NOOP("CoreWords", "the option %1 takes %2 to %3, not \"%4\""),
    // Analysing.
    QT_TRANSLATE_NOOP("CoreWords", "the text holds no game in PGN"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 holds no game in PGN"),
    QT_TRANSLATE_NOOP("CoreWords", "the engine does not know the variant %1"),
    QT_TRANSLATE_NOOP("CoreWords", "it has no moves"),
    QT_TRANSLATE_NOOP("CoreWords", "%1 is illegal or ambiguous"),
    QT_TRANSLATE_NOOP("CoreWords", "no Fairy-Stockfish is installed. Install one, or name its file"),
});

const QRegularExpression& blank() {
    static const QRegularExpression pattern(R"(\\?%(\d))");
    return pattern;
}

/// One for each wording, with a group for each of its blanks.
const std::vector<QRegularExpression>& wordingPatterns() {
    static const auto patterns = [] {
        std::vector<QRegularExpression> all;
        all.reserve(coreWordings.size());
        for (const char* wording : coreWordings)
            all.emplace_back(QRegularExpression::anchoredPattern(
                QRegularExpression::escape(QString(wording)).replace(blank(), "(.+?)")));
        return all;
    }();
    return patterns;
}

/// In one pass, since what fills a blank may hold a `%1` itself.
QString filled(const QString& wording, const QRegularExpressionMatch& parts) {
    QString whole;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& place : blank().globalMatch(wording)) {
        const QString part = parts.captured(place.captured(1).toInt());
        whole += wording.mid(done, place.capturedStart() - done) + CoreWords::translated(part).value_or(part);
        done = place.capturedEnd();
    }
    return whole + wording.mid(done);
}

} // namespace

std::optional<QString> CoreWords::translated(const QString& message) {
    for (std::size_t index = 0; index < coreWordings.size(); ++index) {
        if (const QRegularExpressionMatch parts = wordingPatterns()[index].match(message); parts.hasMatch())
            return filled(tr(coreWordings[index]), parts);
    }
    return std::nullopt;
}

QString CoreWords::tournamentName(const QString& name) {
    return name == "My tournament" ? tr("My tournament") : name == "Shoal's demo" ? tr("Shoal's demo") : name;
}

} // namespace shoal::ui
