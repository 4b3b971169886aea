#include "core/tournament/tournament.h"

#include "core/tournament/director.h"

namespace shoal::tournament {

Tournament::Tournament(setup::Settings settings, Observer& observer)
    : Tournament(std::make_unique<Director>(std::move(settings), std::nullopt, observer)) {}

Tournament::Tournament(std::unique_ptr<Director> director) : m_director(std::move(director)) {}

Tournament::~Tournament() = default;

Result<std::unique_ptr<Tournament>> Tournament::resuming(const QString& recording,
                                                         std::span<const std::string> overrides, Observer& observer) {
    return readPast(recording, overrides).map([&](Past past) {
        setup::Settings settings = past.settings;
        return std::unique_ptr<Tournament>(
            new Tournament(std::make_unique<Director>(std::move(settings), std::move(past), observer)));
    });
}

const setup::Settings& Tournament::settings() const {
    return m_director->settings();
}

QCoro::Task<Result<Conclusion>> Tournament::run() {
    return m_director->run();
}

void Tournament::stop() {
    m_director->end(Conclusion::Interrupted);
}

void Tournament::limitBoards(int boards) {
    m_director->limitBoards(boards);
}

} // namespace shoal::tournament
