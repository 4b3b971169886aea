#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <QDate>

#include <map>

namespace shoal::donation {

/// Work that a server has taken.
struct Tally {
    std::int64_t analyses = 0;
    std::int64_t moves = 0;
    std::int64_t positions = 0;
    std::int64_t nodes = 0;
    /// With at least one job in hand.
    Duration time{};

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

using TallyByVariant = std::map<std::string, Tally>;

/// Further variants count as `other`, since each study may bring its own.
inline constexpr std::size_t mostVariantsADay = 256;
inline constexpr std::size_t mostVariantsInAll = 4096;

void addTo(TallyByVariant& sums, const TallyByVariant& tallies, std::size_t mostVariants = mostVariantsADay);

/// What a computer has given, by local day and by variant.
class History {
public:
    void add(QDate day, const TallyByVariant& tallies);

    /// Only those with work.
    const std::map<QDate, Tally>& days() const { return m_days; }
    Tally on(QDate day) const;
    const Tally& total() const { return m_total; }
    /// Most positions first.
    std::vector<std::pair<std::string, Tally>> byVariant() const;

private:
    std::map<QDate, Tally> m_days;
    TallyByVariant m_variants;
    Tally m_total;
};

/// The folder has a file for each day. One that cannot be read is left out, with a warning.
History readHistory(const QString& folder);
/// Adds to a day's file. Neither a crash nor another process that does the same loses any count.
Result<> addToHistory(const QString& folder, QDate day, const TallyByVariant& tallies);

} // namespace shoal::donation
