#include "core/tournament/secrets.h"

#include "core/events/codec.h"

namespace shoal::tournament {
namespace {

bool namesSecretFlag(const QString& argument) {
    return argument.startsWith('-') && events::namesSecret(argument.section('=', 0, 0).toStdString());
}

} // namespace

void withholdSecrets(setup::Entrant& entrant) {
    for (auto* options : {&entrant.options, &entrant.sharedOptions}) {
        for (uci::Setting& option : *options)
            option.value = events::namesSecret(option.name) ? withheld : option.value;
    }
    if (std::ranges::any_of(entrant.command.arguments, namesSecretFlag))
        entrant.command.arguments = {withheld};
    std::ranges::replace_if(entrant.greetings, events::namesSecret, withheld);
}

std::vector<std::string> secretsOf(const setup::Entrant& entrant) {
    constexpr std::size_t shortest = 5;
    std::vector<std::string> secrets;
    for (const auto* options : {&entrant.options, &entrant.sharedOptions}) {
        for (const uci::Setting& option : *options)
            secrets.push_back(events::namesSecret(option.name) ? option.value : "");
    }
    const QStringList& arguments = entrant.command.arguments;
    for (qsizetype place = 0; place < arguments.size(); ++place) {
        const QString& flag = arguments[place];
        if (namesSecretFlag(flag))
            secrets.push_back((flag.contains('=') ? flag.section('=', 1) : arguments.value(place + 1)).toStdString());
    }
    for (const std::string& greeting : entrant.greetings)
        secrets.push_back(events::namesSecret(greeting) ? splitWords(greeting).back() : "");
    std::erase_if(secrets, [](const std::string& secret) { return secret.size() < shortest; });
    return secrets;
}

} // namespace shoal::tournament
