#include "core/fishnet/courtesy.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace shoal::fishnet {

Result<Hours> Hours::parse(std::string_view text) {
    static const QRegularExpression pattern(R"(\A\s*(\d\d?)(?::(\d\d))?\s*[-–]\s*(\d\d?)(?::(\d\d))?\s*\z)");
    const auto match = pattern.match(QString::fromUtf8(text));
    const auto timeAt = [&](int group) {
        const int hour = match.captured(group).toInt();
        const int minute = match.captured(group + 1).toInt();
        return QTime(hour == 24 && minute == 0 ? 0 : hour, minute);
    };
    const Hours hours{timeAt(1), timeAt(3)};
    if (!match.hasMatch() || !hours.from.isValid() || !hours.to.isValid())
        return fail("the hours are \"{}\", but must be always, or two times such as 22:00-08:00", excerpt(text));
    return hours;
}

std::string Hours::text() const {
    return fmt::format("{}-{}", from.toString("HH:mm"), to.toString("HH:mm"));
}

bool Hours::contains(QTime time) const {
    return from < to ? from <= time && time < to : from <= time || time < to;
}

std::string describe(Rest rest) {
    switch (rest) {
    case Rest::Sleep: return "resting while the computer sleeps";
    case Rest::CoresClaimed: return "resting while a tournament or an analysis has the cores";
    case Rest::Battery: return "resting while the computer is on battery";
    case Rest::OutsideHours: return "resting outside the set hours";
    case Rest::EnoughGames: return "resting, as it has had its games for this hour";
    case Rest::OtherPrograms: break;
    }
    return "resting while other programs need the processor";
}

Allowance CourtesyPolicy::decide(const Courtesy& courtesy, int offeredCores, const Readings& readings, Instant now) {
    const int freeCores = readings.claimedCores > 0 ? readings.usableCpus - readings.claimedCores : offeredCores;
    const int cores = std::clamp(freeCores, 1, offeredCores);

    // Others are short of CPUs only when they use more than the worker leaves them.
    const bool isCrowded = courtesy.givesWay && readings.busyCpus > std::max(readings.cpus - cores, 0) + 0.5;
    const Instant doubted = m_doubtedSince.value_or(now);
    if (!courtesy.givesWay || now - doubted >= (m_isGivingWay ? returnsAfter : givesWayAfter))
        m_isGivingWay = isCrowded;
    m_doubtedSince = isCrowded == m_isGivingWay ? std::nullopt : std::optional(doubted);

    const auto allowing = [&](std::optional<Rest> rest) { return Allowance{cores, rest, courtesy.gamesPerHour}; };
    if (readings.isFallingAsleep)
        return allowing(Rest::Sleep);
    if (freeCores < 1)
        return allowing(Rest::CoresClaimed);
    if (courtesy.pausesOnBattery && readings.isOnBattery)
        return allowing(Rest::Battery);
    if (courtesy.hours && !courtesy.hours->contains(readings.timeOfDay))
        return allowing(Rest::OutsideHours);
    return allowing(m_isGivingWay ? std::optional(Rest::OtherPrograms) : std::nullopt);
}

void GameQuota::note(Instant now) {
    m_starts.erase(m_starts.begin(), std::ranges::upper_bound(m_starts, now - 1h));
    m_starts.push_back(now);
}

Instant GameQuota::opensAt(std::optional<int> gamesPerHour) const {
    return gamesPerHour && std::ssize(m_starts) >= *gamesPerHour ? *(m_starts.end() - *gamesPerHour) + 1h : Instant();
}

} // namespace shoal::fishnet
