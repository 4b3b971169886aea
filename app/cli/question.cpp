#include "app/cli/question.h"

#include "core/base/text.h"

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

namespace shoal::cli {
namespace {

Result<std::string> answerTo(std::string_view prompt) {
    std::cerr << printable(prompt) << std::flush;
    std::string line;
    if (!std::getline(std::cin, line)) {
        std::cerr << '\n';
        return fail("there was no answer, so nothing is saved");
    }
    return std::string(trimmed(line));
}

/// Ctrl-C only ends the reading meanwhile, so that the terminal gets its echo back.
class Silence {
public:
    Silence() {
        struct sigaction interrupt = {};
        interrupt.sa_handler = [](int) {};
        sigaction(SIGINT, &interrupt, &m_interrupt);
        tcgetattr(STDIN_FILENO, &m_terminal);
        termios silent = m_terminal;
        silent.c_lflag = (silent.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    }

    ~Silence() {
        tcsetattr(STDIN_FILENO, TCSANOW, &m_terminal);
        sigaction(SIGINT, &m_interrupt, nullptr);
    }

    Silence(const Silence&) = delete;
    Silence& operator=(const Silence&) = delete;

private:
    termios m_terminal{};
    struct sigaction m_interrupt = {};
};

} // namespace

bool canAsk() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

Result<std::string> ask(std::string_view question, std::string_view proposal) {
    return answerTo(fmt::format("{} [{}]: ", question, proposal)).map([&](const std::string& answer) {
        return answer.empty() ? std::string(proposal) : answer;
    });
}

Result<bool> askWhether(std::string_view question) {
    return answerTo(fmt::format("{} [Y/n] ", question)).map([](const std::string& answer) {
        return answer.empty() || toLower(answer.front()) == 'y';
    });
}

Result<Secret> askSecret(std::string_view question) {
    const Silence silence;
    return answerTo(fmt::format("{}: ", question)).map([](const std::string& answer) { return Secret(answer); });
}

} // namespace shoal::cli
