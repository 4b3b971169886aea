// An engine that sleeps instead of searching, and derives its answer from the position and the rules:
//     mimic [NODES_A_SECOND]
// It takes any word for a move, except "illegal". It answers wrongly when it is stopped, and when its hash is not clear
// for a bot move or holds another game. After SIGUSR1 it babbles in its next search.

#include "tests/fishnet/mimic.h"

#include "core/base/text.h"

#include <poll.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <iostream>
#include <map>
#include <utility>

namespace shoal::testing {
namespace {

volatile std::sig_atomic_t isToBabble = 0;

class Mimic {
public:
    explicit Mimic(std::int64_t speed) : m_speed(speed) {}

    void hear(std::string_view command) {
        if (command == "uci")
            introduce();
        else if (command == "isready")
            std::cout << "readyok\n";
        else if (command == "ucinewgame")
            m_hashed.reset();
        else if (command == "d")
            show();
        else if (skipPrefix(command, "setoption name "))
            set(command.substr(0, command.find(" value")), command.substr(command.rfind(' ') + 1));
        else if (skipPrefix(command, "position fen "))
            setPosition(command);
        else if (skipPrefix(command, "go "))
            search(command);
        std::cout.flush();
    }

private:
    void introduce() {
        m_question.variant = "chess";
        std::cout << "id name Mimic\n"
                     "option name Threads type spin default 1 min 1 max 512\n"
                     "option name Skill Level type spin default 20 min -20 max 20\n"
                     "option name UCI_Chess960 type check default false\n"
                     "option name VariantPath type string default <empty>\n"
                     "option name UCI_Variant type combo default chess";
        for (const auto& [name, rules] : m_variants)
            std::cout << " var " << name;
        std::cout << "\nuciok\n";
    }

    void set(std::string_view name, std::string_view value) {
        if (name == "Skill Level")
            m_question.skill = parseNumber<int>(value).value_or(0);
        else if (name == "UCI_Chess960")
            m_question.chess960 = value == "true";
        else if (name == "UCI_Variant" && m_variants.contains(std::string(value)))
            m_question.variant = value;
        else if (name == "VariantPath")
            load(std::string(value));
    }

    /// A file has one variant. As in Fairy-Stockfish, a name keeps its first rules.
    void load(const std::string& path) {
        std::string text;
        std::getline(std::ifstream(path), text, '\0');
        if (std::string_view header = text; skipPrefix(header, "["))
            m_variants.emplace(takeUntil(header, ':'), text);
    }

    void setPosition(std::string_view text) {
        const std::size_t end = std::min(text.find(" moves"), text.size());
        m_question.fen = text.substr(0, end);
        text.remove_prefix(end);
        skipPrefix(text, " moves");
        m_question.moves = text.substr(0, text.find(" illegal"));
    }

    /// Only the side to move and the move number change.
    void show() const {
        const std::vector<std::string> fields = splitWords(m_question.fen);
        const auto ply = std::ranges::count(m_question.moves, ' ') + (fields.at(1) == "b" ? 1 : 0);
        std::cout << fmt::format("Fen: {} {} - - 0 {}\n", fields[0], ply % 2 == 0 ? 'w' : 'b',
                                 std::stoi(fields.back()) + ply / 2);
    }

    void search(std::string_view limits) {
        const std::size_t nodesAt = limits.find("nodes ");
        const bool isAnalysis = nodesAt != std::string_view::npos;
        const std::int64_t nodes = isAnalysis ? std::stoll(std::string(limits.substr(nodesAt + 6))) : 1000;
        m_question.rules = m_variants[m_question.variant];
        const std::string game = m_question.variant + m_question.rules + m_question.fen;
        const bool isClear = !m_hashed || (isAnalysis && m_hashed == game);
        m_hashed = game;

        const bool isStopped = sleepUnlessStopped(m_speed > 0 ? static_cast<int>(1000 * nodes / m_speed) : 0);
        const int score = isClear && !isStopped ? m_question.score() : -1;
        const std::string move = Question::moveFor(score);
        if (std::exchange(isToBabble, 0) == 0 || babble(score))
            std::cout << fmt::format("info depth 9 score cp {} nodes {} time 1 pv {}\n", score, nodes, move);
        std::cout << "bestmove " << move << '\n';
    }

    static bool sleepUnlessStopped(int milliseconds) {
        pollfd input{.fd = 0, .events = POLLIN};
        return std::cin.rdbuf()->in_avail() > 0 || poll(&input, 1, milliseconds) > 0;
    }

    /// Gives false if the score is to be left out.
    static bool babble(int seed) {
        std::cout << "\xff\x1b[2J info\ninfo score\ninfo string score cp 1 bestmove a1a1\nreadyok\nuciok\nFen: x\n"
                     "info multipv 2 score cp 2 pv b2b2\n";
        while (seed % 4 < 2 && std::cout << (seed % 4 == 0 ? "on and on" : "info nodes 1\n")) {
        }
        return seed % 4 == 2;
    }

    std::int64_t m_speed;
    std::map<std::string, std::string> m_variants{{"chess", ""}, {"atomic", ""}, {"crazyhouse", ""}};
    Question m_question;
    /// The game of the last search.
    std::optional<std::string> m_hashed;
};

} // namespace
} // namespace shoal::testing

int main(int argc, char** argv) {
    using namespace shoal::testing;
    std::ios::sync_with_stdio(false);
    std::signal(SIGUSR1, [](int) { isToBabble = 1; });
    Mimic mimic(argc > 1 ? std::stoll(argv[1]) : 0);
    for (std::string command; std::getline(std::cin, command);)
        mimic.hear(command);
}
