#include "ui/parts/format.h"

#include "core/base/overloaded.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>

namespace shoal::ui {
namespace {

constexpr Duration tenthsBelow = 30s;

QString twoDigits(std::int64_t number) {
    return QString::number(number).rightJustified(2, '0');
}

QString withSign(double number, int decimals) {
    const QString digits = QString::number(std::abs(number), 'f', decimals);
    return digits.toDouble() == 0 ? digits : (number > 0 ? '+' : '-') + digits;
}

/// The digits, and the prefix of their unit.
std::pair<QString, QString> scaledDown(double number) {
    constexpr std::array prefixes{"", "k", "M", "G", "T", "P"};
    std::size_t step = 0;
    for (; number >= 999.5 && step + 1 < prefixes.size(); ++step)
        number /= 1000;
    return {QLocale().toString(number, 'f', step > 0 && number < 9.95 ? 1 : 0), prefixes[step]};
}

} // namespace

QString Format::clock(Duration time) {
    time = shownOnClock(time);
    return time < tenthsBelow ? moment(time) + '.' + QString::number(time % 1s / 100ms) : moment(time);
}

Duration Format::shownOnClock(Duration time) {
    return std::max(time - time % (time < tenthsBelow ? 100ms : 1000ms), 0ms);
}

QString Format::moment(Duration time) {
    const QString seconds = ':' + twoDigits(time % 1min / 1s);
    return time < 1h ? QString::number(time / 1min) + seconds
                     : QString::number(time / 1h) + ':' + twoDigits(time % 1h / 1min) + seconds;
}

QString Format::span(Duration time) {
    if (time < 100ms)
        return tr("%1 ms").arg(time.count());
    if (time < 1min)
        return tr("%1 s").arg(QLocale().toString(toSeconds(time - time % (time < 10s ? 100ms : 1000ms))));
    if (time < 1h)
        return tr("%1 min").arg(time / 1min);
    return time < 48h ? tr("%1 h %2 min").arg(time / 1h).arg(time % 1h / 1min) : tr("%1 h").arg(count(time / 1h));
}

QString Format::roughSpan(Duration time) {
    const auto in = [time](Duration unit) { return count((time + unit / 2) / unit); };
    return time < 1min     ? tr("%1 s").arg(in(1s))
           : time < 100min ? tr("%1 min").arg(in(1min))
           : time < 48h    ? tr("%1 h").arg(in(1h))
                           : tr("%1 days").arg(in(24h));
}

QString Format::timeControl(const events::TimeConfig& config) {
    if (config.limitsNodes)
        return tr("%1 nodes").arg(roughCount(static_cast<double>(config.nodes)));
    const auto exact = [](Duration time) {
        return time >= 1min && time % 1min == 0ms ? tr("%1 min").arg(time / 1min)
                                                  : tr("%1 s").arg(QLocale().toString(toSeconds(time)));
    };
    if (config.moveTime > 0ms)
        return tr("%1 a move").arg(exact(config.moveTime));
    const QString base =
        config.movesToGo > 0 ? tr("%1 moves in %2").arg(config.movesToGo).arg(exact(config.base)) : exact(config.base);
    if (config.increment > 0ms)
        return base + " + " + exact(config.increment);
    return config.base > 0ms ? base : QString();
}

QString Format::eval(const events::Eval& eval) {
    return match(
        eval, [](events::NoEval) { return QString(); },
        [](events::Pawns pawns) { return withSign(pawns.value, std::abs(pawns.value) < 100 ? 2 : 0); },
        [](events::MateIn mate) {
            return (mate.moves < 0 ? tr("-M%1") : tr("M%1")).arg(std::abs(std::int64_t{mate.moves}));
        });
}

QString Format::count(std::int64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qlonglong{number});
}

QString Format::roughCount(double number) {
    const auto [digits, prefix] = scaledDown(number);
    return prefix.isEmpty() ? digits : digits + ' ' + prefix;
}

QString Format::speed(double nodesPerSecond) {
    const auto [digits, prefix] = scaledDown(nodesPerSecond);
    return tr("%1 %2n/s").arg(digits, prefix);
}

QString Format::points(double points) {
    const auto whole = static_cast<std::int64_t>(points);
    if (points == std::floor(points))
        return count(whole);
    return (whole == 0 ? QString() : count(whole)) + "½";
}

QString Format::record(const stats::Record& record) {
    return QString("%1–%2–%3").arg(record.wins).arg(record.draws).arg(record.losses);
}

QString Format::elo(const stats::Strength& strength) {
    if (!strength.elo)
        return "–";
    // Games that all end alike have no spread, which says nothing of how sure the figure is.
    const double error = strength.eloError.value_or(0);
    return withSign(*strength.elo, 0) + (error > 0 ? " ±" + QString::number(error, 'f', 0) : "");
}

QString Format::outcome(const events::GameResult& result) {
    if (!result.counts())
        return tr("No result");
    return result.outcome == events::Outcome::Draw        ? "½–½"
           : result.outcome == events::Outcome::WhiteWins ? "1–0"
                                                          : "0–1";
}

QString Format::reason(const events::GameResult& result) {
    using enum events::Reason;
    if (result.detail)
        return text(*result.detail);
    switch (result.reason) {
    case Checkmate: return tr("checkmate");
    case Stalemate: return tr("stalemate");
    case InsufficientMaterial: return tr("too little material");
    case FiftyMoves: return tr("fifty moves");
    case Repetition: return tr("repetition");
    case Tablebase: return tr("tablebase");
    case EvalAdjudication: return tr("adjudicated");
    case UserAdjudication: return tr("arbiter's decision");
    case TimeLoss: return tr("on time");
    case IllegalMove: return tr("illegal move");
    case Disconnect: return tr("engine crashed");
    case Stall: return tr("engine stalled");
    case Resignation: return tr("resignation");
    case Cancelled: return tr("cancelled");
    case NotStarted: return tr("not started");
    case Unknown: break;
    }
    return {};
}

QString Format::result(const events::GameResult& result) {
    return dotted({outcome(result), reason(result)});
}

QString Format::text(std::string_view text) {
    constexpr std::size_t mostBytes = 600;
    return QString::fromStdString(excerpt(text, mostBytes));
}

QString Format::players(const chess::ByColor<std::string>& names) {
    return text(names.white) + " – " + text(names.black);
}

QString Format::sentence(std::string_view message) {
    QString words = text(message);
    // A path or a host keeps its spelling.
    if (std::ranges::all_of(takeWord(message), isLower))
        words = words.left(1).toUpper() + words.mid(1);
    return words.isEmpty() || words.endsWith('.') ? words : words + '.';
}

QString Format::dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Format::toolTip(const QString& text) {
    constexpr int longestUnwrapped = 160;
    return text.isEmpty() ? text
                          : Qt::convertFromPlainText(text, text.size() > longestUnwrapped ? Qt::WhiteSpaceNormal
                                                                                          : Qt::WhiteSpacePre);
}

QString Format::menuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace shoal::ui
