#include "ui/donate/volunteer_words.h"

#include "ui/donate/worker_words.h"
#include "ui/parts/format.h"
#include "ui/parts/jobs.h"

namespace shoal::ui {

using events::WorkerPhase;

QString VolunteerWords::headline(const Volunteer& volunteer) {
    const donation::Donor& donor = volunteer.donor();
    const events::WorkerStatus& status = donor.worker().status;
    if (!volunteer.isDonating())
        return donor.stoppage() ? JobWords::phase(WorkerPhase::Failed) : tr("Donating is paused");
    if (volunteer.awaitsKey() || status.phase == WorkerPhase::Starting)
        return tr("Starting to donate");
    return donor.rest() && donor.worker().jobs.empty() ? tr("Resting")
                                                       : tr("Donating to %1").arg(WorkerWords::server(status));
}

QString VolunteerWords::activity(const Volunteer& volunteer) {
    const donation::Donor& donor = volunteer.donor();
    const state::Worker& worker = donor.worker();
    if (volunteer.awaitsKey())
        return tr("Waiting for the keychain, which may ask you to unlock it");
    if (!donor.isAtWork())
        return tr("No jobs are taken until you start");
    if (const auto rest = donor.rest(); rest && volunteer.canFinish())
        return Format::dotted(
            {worker.jobs.empty() ? QString() : JobWords::phase(WorkerPhase::Finishing), JobWords::rest(*rest)});
    if (donor.download() && worker.status.engine.empty())
        return tr("Getting the engine");
    return WorkerWords::activity(worker);
}

QString VolunteerWords::problem(const Volunteer& volunteer) {
    const donation::Donor& donor = volunteer.donor();
    const events::WorkerStatus& status = donor.worker().status;
    const bool hasTrouble = status.phase == WorkerPhase::Hindered || status.phase == WorkerPhase::Failed;
    return volunteer.refusal().isEmpty() && hasTrouble && !volunteer.awaitsKey() ? Format::sentence(status.problem)
                                                                                 : volunteer.refusal();
}

Tone VolunteerWords::tone(const Volunteer& volunteer) {
    const donation::Donor& donor = volunteer.donor();
    if (!problem(volunteer).isEmpty())
        return volunteer.isDonating() ? Tone::Warning : Tone::Bad;
    return donor.isAtWork() && !donor.rest() ? Tone::Good : Tone::Dim;
}

} // namespace shoal::ui
