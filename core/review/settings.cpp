#include "core/review/settings.h"

#include "core/fishnet/networks.h"
#include "core/referee/rules_file.h"

namespace shoal::review {

Result<Settings> resolve(const Wishes& wishes, const donation::OfferStore& offers) {
    const donation::Offer offer = offers.load().value_or(offers.defaults());
    const QString folder = fishnet::withHome(offer.others.engineDir);
    const QString engine = !wishes.engine.isEmpty()  ? wishes.engine
                           : !offer.engine.isEmpty() ? fishnet::withHome(offer.engine.toStdString())
                                                     : fishnet::findEngine(folder).value_or("");
    if (engine.isEmpty())
        return fail("no Fairy-Stockfish is installed. Install one, or name its file");

    Settings settings{.nodes = wishes.nodes,
                      .cores = wishes.cores > 0 ? wishes.cores : fishnet::allCores(offers.capacity()),
                      .variantsFile = wishes.variantsFile};
    const bool isWorkers = wishes.engine.isEmpty() && QFileInfo(folder).isDir();
    settings.engines.fairy.command = uci::Command::fromText(engine, isWorkers ? folder : QString());
    settings.referee = settings.engines.fairy.command.text();
    if (isWorkers)
        settings.networks = fishnet::networksIn(folder);
    settings.engines.hashMegabytes =
        std::max(fishnet::defaultMemory(settings.cores, offers.capacity()) / settings.cores, 1);
    // Only the nodes end a search, however long they take.
    settings.engines.patience.silence = 10min;
    settings.engines.patience.overtime = 24h;

    if (wishes.variantsFile.isEmpty())
        return settings;
    const auto sections = referee::RulesFile::read(wishes.variantsFile);
    if (!sections)
        return failureOf(sections);
    std::ranges::transform(*sections, std::back_inserter(settings.customVariants), &uci::RuleSection::name);
    return settings;
}

} // namespace shoal::review
