#include "core/donation/history.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/log.h"
#include "core/host/file_lock.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace shoal::donation {
namespace {

constexpr int dayFormat = 1;
/// Far beyond any computer's day, and small enough that no sum of days overflows.
constexpr std::int64_t mostCount = std::int64_t{1} << 48;

Result<QJsonObject> readDayFile(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    return readFile(path, mostBytes).map([](const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    });
}

bool isNewer(const QJsonObject& day) {
    return day["format"].toInt() > dayFormat;
}

Result<TallyByVariant> talliesOf(const QJsonObject& day) {
    if (isNewer(day))
        return fail("it is from a newer Shoal");
    if (day["format"] != dayFormat || !day["variants"].isObject())
        return fail("it is damaged");
    TallyByVariant tallies;
    const QJsonObject variants = day["variants"].toObject();
    for (const QString& variant : variants.keys()) {
        const QJsonObject entry = variants[variant].toObject();
        const auto count = [&](const char* name) { return std::int64_t{entry[QLatin1StringView(name)].toInteger(-1)}; };
        const std::array counts{count("analyses"), count("moves"), count("positions"), count("nodes"), count("ms")};
        if (std::ranges::min(counts) < 0 || std::ranges::max(counts) > mostCount)
            return fail("it is damaged");
        tallies[variant.toStdString()] = {counts[0], counts[1], counts[2], counts[3], Duration(counts[4])};
    }
    return tallies;
}

std::string textOf(const TallyByVariant& tallies) {
    const auto count = [](std::int64_t number) { return static_cast<qint64>(std::min(number, mostCount)); };
    QJsonObject variants;
    for (const auto& [variant, tally] : tallies) {
        variants[QString::fromStdString(variant)] = QJsonObject{{"analyses", count(tally.analyses)},
                                                                {"moves", count(tally.moves)},
                                                                {"positions", count(tally.positions)},
                                                                {"nodes", count(tally.nodes)},
                                                                {"ms", count(tally.time.count())}};
    }
    return QJsonDocument({{"format", dayFormat}, {"variants", variants}}).toJson().toStdString();
}

/// A damaged file is put aside, so that it neither stops the counting nor is lost.
Result<TallyByVariant> talliesToGoOnFrom(const QString& path) {
    if (!QFile::exists(path))
        return TallyByVariant();
    const auto day = readDayFile(path);
    if (!day)
        return failureOf(day);
    auto tallies = talliesOf(*day);
    if (tallies)
        return tallies;
    const QString aside = QString("%1.damaged-%2").arg(path).arg(QDateTime::currentMSecsSinceEpoch());
    if (isNewer(*day) || !QFile::rename(path, aside))
        return fail("cannot add to {}: {}", path, tallies.error().message);
    return TallyByVariant();
}

} // namespace

Tally& Tally::operator+=(const Tally& other) {
    analyses += other.analyses;
    moves += other.moves;
    positions += other.positions;
    nodes += other.nodes;
    time += other.time;
    return *this;
}

void addTo(TallyByVariant& sums, const TallyByVariant& tallies, std::size_t mostVariants) {
    for (const auto& [variant, tally] : tallies)
        sums[sums.size() < mostVariants || sums.contains(variant) ? variant : "other"] += tally;
}

void History::add(QDate day, const TallyByVariant& tallies) {
    addTo(m_variants, tallies, mostVariantsInAll);
    for (const auto& [variant, tally] : tallies) {
        m_days[day] += tally;
        m_total += tally;
    }
}

Tally History::on(QDate day) const {
    const auto found = m_days.find(day);
    return found == m_days.end() ? Tally() : found->second;
}

std::vector<std::pair<std::string, Tally>> History::byVariant() const {
    std::vector<std::pair<std::string, Tally>> ranked(m_variants.begin(), m_variants.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second.positions; });
    return ranked;
}

History readHistory(const QString& folder) {
    History history;
    // Newest first, so that it is old variants which count as `other`.
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDate day = QDate::fromString(file.completeBaseName(), Qt::ISODate);
        if (!day.isValid() || day.toString(Qt::ISODate) != file.completeBaseName())
            continue;
        if (const auto tallies = readDayFile(file.filePath()).and_then(talliesOf))
            history.add(day, *tallies);
        else
            log::warning("The totals leave out {}: {}.", file.filePath(), tallies.error().message);
    }
    return history;
}

Result<> addToHistory(const QString& folder, QDate day, const TallyByVariant& tallies) {
    const QDir days(folder);
    QFile turn(days.filePath("lock"));
    days.mkpath(".");
    if (!turn.open(QIODevice::WriteOnly) || !host::lock(turn))
        return fail("cannot write in {}: {}", folder, turn.errorString());

    const QString path = days.filePath(day.toString(Qt::ISODate) + ".json");
    return talliesToGoOnFrom(path).and_then([&](TallyByVariant sums) {
        addTo(sums, tallies);
        return sums.empty() ? Result<>() : writeAtomically(path, textOf(sums));
    });
}

} // namespace shoal::donation
