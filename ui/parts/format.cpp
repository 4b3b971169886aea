#include "ui/parts/format.h"

#include "core/base/overloaded.h"
#include "ui/parts/core_words.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>
#include <limits>

namespace shoal::ui {
namespace {

constexpr Duration tenthsBelow = 30s;

QString twoDigits(std::int64_t number) {
    return QString::number(number).rightJustified(2, '0');
}

/// The digits, and the prefix of their unit.
std::pair<QString, QString> scaledDown(double number) {
    constexpr std::array prefixes{"", "k", "M", "G", "T", "P"};
    std::size_t step = 0;
    for (; number >= 999.5 && step + 1 < prefixes.size(); ++step)
        number /= 1000;
    return {Format::decimal(number, step > 0 && number < 9.95 ? 1 : 0), prefixes[step]};
}

} // namespace

QString Format::clock(Duration time) {
    time = shownOnClock(time);
    return time < tenthsBelow ? moment(time) + QLocale().decimalPoint() + QString::number(time % 1s / 100ms)
                              : moment(time);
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
        return tr("%1 s").arg(number(toSeconds(time - time % (time < 10s ? 100ms : 1000ms))));
    if (time < 1h)
        return tr("%1 min").arg(time / 1min);
    return time < 48h ? tr("%1 h %2 min").arg(time / 1h).arg(time % 1h / 1min) : tr("%1 h").arg(count(time / 1h));
}

QString Format::roughSpan(Duration time) {
    const auto in = [time](Duration unit) { return count((time + unit / 2) / unit); };
    return time < 1min     ? tr("%1 s").arg(in(1s))
           : time < 100min ? tr("%1 min").arg(in(1min))
           : time < 48h    ? tr("%1 h").arg(in(1h))
                           : tr("%Ln days", nullptr, quantity((time + 12h) / 24h));
}

QString Format::day(QDate date) {
    //: A pattern for QLocale::toString.
    return QLocale().toString(date, tr("ddd d MMM"));
}

QString Format::dateAndTime(const QDateTime& time) {
    return QLocale().toString(time, QLocale::ShortFormat);
}

QString Format::timeControl(const events::TimeConfig& config) {
    if (config.limitsNodes)
        return tr("%1 nodes", nullptr, quantity(config.nodes)).arg(roughCount(static_cast<double>(config.nodes)));
    const auto exact = [](Duration time) {
        return time >= 1min && time % 1min == 0ms ? tr("%1 min").arg(time / 1min)
                                                  : tr("%1 s").arg(number(toSeconds(time)));
    };
    if (config.moveTime > 0ms)
        return tr("%1 a move").arg(exact(config.moveTime));
    const QString base = config.movesToGo > 0 ? tr("%Ln moves in %1", nullptr, config.movesToGo).arg(exact(config.base))
                                              : exact(config.base);
    if (config.increment > 0ms)
        return base + " + " + exact(config.increment);
    return config.base > 0ms ? base : QString();
}

QString Format::eval(const events::Eval& eval) {
    return match(
        eval, [](events::NoEval) { return QString(); },
        [](events::Pawns pawns) { return withSign(pawns.value, std::abs(pawns.value) < 100 ? 2 : 0); },
        [](events::MateIn mate) {
            if (mate.moves == 0)
                return tr("Mate");
            //: Mate in so many moves.
            return (mate.moves < 0 ? tr("-M%1") : tr("M%1")).arg(std::abs(std::int64_t{mate.moves}));
        });
}

QString Format::count(std::int64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qlonglong{number});
}

int Format::quantity(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, 0, std::numeric_limits<int>::max()));
}

QString Format::decimal(double number, int decimals) {
    return QLocale().toString(number, 'f', decimals);
}

QString Format::number(double number) {
    return QLocale().toString(number);
}

QString Format::withSign(double number, int decimals) {
    const QString digits = decimal(std::abs(number), decimals);
    return digits == decimal(0, decimals) ? digits : (number > 0 ? '+' : '-') + digits;
}

QString Format::percent(double percent, int decimals) {
    return tr("%1%").arg(decimal(percent, decimals));
}

QString Format::bytes(std::int64_t number) {
    return QLocale().formattedDataSize(number, 1, QLocale::DataSizeSIFormat);
}

std::string Format::withPoint(std::string_view typed) {
    return QString::fromUtf8(typed).replace(QLocale().decimalPoint(), ".").toStdString();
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
    const bool hasError = strength.eloError && strength.hasSpread();
    return withSign(*strength.elo) + (hasError ? " ±" + decimal(*strength.eloError, 0) : "");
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
        return words(*result.detail);
    switch (result.reason) {
    case Checkmate: return tr("checkmate");
    case Stalemate: return tr("stalemate");
    case InsufficientMaterial: return tr("too little material");
    case FiftyMoves: return tr("fifty moves");
    case Repetition: return tr("repetition");
    case Tablebase: return tr("tablebase");
    case EvalAdjudication: return tr("adjudicated");
    case UserAdjudication: return tr("arbiter's decision");
    case TimeLoss: return tr("on time", "how a game was lost");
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

QString Format::longestReason() {
    QStringList reasons;
    for (int each = 0; each <= static_cast<int>(events::Reason::NotStarted); ++each)
        reasons << reason({.reason = static_cast<events::Reason>(each)});
    return std::ranges::max(reasons, {}, &QString::size);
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

QString Format::words(std::string_view message) {
    const QString english = text(message);
    return CoreWords::translated(english).value_or(english);
}

QString Format::sentence(std::string_view message) {
    if (message.empty())
        return {};
    const QString english = text(message);
    const std::optional<QString> known = CoreWords::translated(english);
    QString said = known.value_or(english);
    // A path or a host keeps its spelling.
    if (std::ranges::all_of(said.section(' ', 0, 0), [](QChar letter) { return letter.isLower(); }))
        said = said.left(1).toUpper() + said.mid(1);
    said.chop(said.endsWith('.') ? 1 : 0);
    return known ? tr("%1.", "ends a sentence").arg(said)
                 : tr("%1", "frames a technical message that stays English").arg(said + '.');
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
