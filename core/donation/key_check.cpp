#include "core/donation/key_check.h"

#include "core/fishnet/server.h"

namespace shoal::donation {

KeyCheck::~KeyCheck() {
    giveUp();
    if (!m_tasks.empty())
        QCoro::waitFor(m_tasks.join());
}

void KeyCheck::start(const fishnet::Wishes& wishes) {
    giveUp();
    const auto settings = fishnet::resolveServer(wishes);
    if (!settings)
        return conclude(State::Refused, settings.error().message);
    if (settings->key.empty())
        return conclude(State::Unknown, "there is no key to check");
    m_tasks.add(ask(*settings));
    conclude(State::Checking);
}

void KeyCheck::reset() {
    giveUp();
    conclude(State::Idle);
}

QCoro::Task<> KeyCheck::ask(fishnet::Settings settings) {
    fishnet::Server server(settings, [](fishnet::Route, const net::Reply&) {});
    m_server = &server;
    const net::Reply reply = co_await server.getKey();
    if (m_server != &server)
        co_return;
    m_server = nullptr;

    const std::string name = fishnet::serverNameOf(settings.endpoint);
    if (fishnet::isAssent(reply))
        conclude(State::Accepted);
    else if (reply.status == 401 || reply.status == 404)
        conclude(State::Refused, fishnet::keyRefusalOf(settings.endpoint));
    else
        conclude(State::Unknown, fmt::format("cannot check the key with {}: {}", name, fishnet::troubleWith(reply)));
}

void KeyCheck::giveUp() {
    if (m_server)
        std::exchange(m_server, nullptr)->cutOffAt(Clock::now());
}

void KeyCheck::conclude(State state, std::string problem) {
    m_state = state;
    m_problem = std::move(problem);
    emit changed();
}

} // namespace shoal::donation
