#include "ui/donate/worker_words.h"

#include "core/fishnet/settings.h"
#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

namespace shoal::ui {
namespace {

/// Empty for none.
QString phraseForCount(std::int64_t count, const QString& one, const QString& many) {
    return count == 0 ? QString() : count == 1 ? one : many.arg(Format::count(count));
}

} // namespace

QString WorkerWords::activity(const state::Worker& worker) {
    if (worker.jobs.empty() || worker.status.phase == events::WorkerPhase::Finishing)
        return JobWords::phase(worker.status.phase);
    const auto isGame = [](const state::Job& job) { return job.terms.kind == events::JobKind::Analysis; };
    const auto isQueued = [&](const state::Job& job) { return isGame(job) && job.shown.fen.empty(); };
    const std::int64_t held = std::ranges::count_if(worker.jobs, isGame);
    const std::int64_t begun = held - std::ranges::count_if(worker.jobs, isQueued);
    const std::int64_t games = held > 0 && begun == 0 ? 1 : begun;
    return Format::dotted(
        {phraseForCount(games, tr("Analysing one game"), tr("Analysing %1 games")),
         phraseForCount(held - games, tr("One more in line"), tr("%1 more in line")),
         phraseForCount(worker.jobs.size() - held, tr("Playing one bot move"), tr("Playing %1 bot moves"))});
}

QString WorkerWords::rest(fishnet::Rest rest) {
    using enum fishnet::Rest;
    switch (rest) {
    case Sleep: return tr("The computer is going to sleep");
    case CoresClaimed: return tr("Your tournament or analysis has the cores. Work goes on when it ends");
    case Battery: return tr("The computer is on battery. Work goes on when it is plugged in");
    case OutsideHours: return tr("It is outside your set hours. Work goes on when they begin");
    case OtherPrograms: break;
    }
    return tr("Your other programs need the processor. Work goes on when they are done");
}

QString WorkerWords::server(const events::WorkerStatus& status) {
    const QString name = Format::text(status.server);
    return name == QUrl(QString::fromUtf8(fishnet::defaultEndpoint)).host() ? "pychess.org" : name;
}

QString WorkerWords::cores(int given, int all) {
    return all == 1 ? tr("The only core") : tr("%1 of %2 cores").arg(given).arg(all);
}

QString WorkerWords::cores(int count) {
    return count == 1 ? tr("1 core") : tr("%1 cores").arg(Format::count(count));
}

QString WorkerWords::tally(const donation::Tally& tally) {
    return Format::dotted({phraseForCount(tally.positions, tr("1 position"), tr("%1 positions")),
                           phraseForCount(tally.analyses, tr("1 game"), tr("%1 games")),
                           phraseForCount(tally.moves, tr("1 bot move"), tr("%1 bot moves"))});
}

} // namespace shoal::ui
