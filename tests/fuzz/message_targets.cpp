#include "core/events/time_text.h"
#include "core/fishnet/orders.h"
#include "core/pgn/clock.h"
#include "core/setup/flags.h"
#include "core/setup/quoting.h"
#include "core/setup/time_control.h"
#include "core/uci/move_stats.h"
#include "core/uci/option.h"
#include "tests/fuzz/target.h"

#include <QJsonDocument>

namespace shoal::fuzz {
namespace {

bool isOneCommand(std::string_view text) {
    return std::ranges::none_of(text, isControl);
}

void feedUci(std::string_view bytes) {
    // As an engine's process does.
    const std::string repaired = repairedUtf8(bytes);
    std::string_view text = repaired;
    shoal::uci::Identity identity;
    shoal::uci::Verdict verdict;
    while (!text.empty()) {
        const std::string_view line = takeUntil(text, '\n');
        identity.read(line);
        verdict.takeMove(line);
        if (auto info = shoal::uci::parseInfo(line)) {
            shoal::uci::parseMoveStats(info->text);
            verdict.take(std::move(*info));
        }
    }
    for (const shoal::uci::Option& option : identity.options) {
        require(identity.find(option.name));
        if (const auto spelled = option.spell(verdict.ponderMove))
            require(!contains(*spelled, '\n'));
    }
    if (verdict.line) {
        const std::array<fishnet::Row, 1> rows{verdict};
        require(QJsonDocument::fromJson(QByteArray::fromStdString(fishnet::analysisMessage({}, rows))).isObject());
    }
}

void feedTimes(std::string_view text) {
    if (const auto control = setup::parseTimeControl(text))
        require(setup::parseTimeControl(setup::toText(*control)) == *control);
    if (const auto time = setup::parseSeconds(text))
        require(setup::parseSeconds(setup::secondsText(*time)) == *time);
    if (const auto time = shoal::events::parseTime(text))
        require(shoal::events::parseTime(shoal::events::formatTime(*time)) == time);
    shoal::pgn::Remarks remarks{.spent = shoal::pgn::parseSeconds(text)};
    shoal::pgn::SideClock(text).punch(remarks);
}

/// A time control, and on a second line the flags of a match.
void feedFlags(std::string_view text) {
    feedTimes(takeUntil(text, '\n'));
    const auto arguments = setup::splitArguments(text);
    if (!arguments)
        return;
    std::vector<std::string> words;
    for (const QString& argument : *arguments)
        words.push_back(argument.toStdString());
    const auto request = setup::parseFlags(words, 4);
    if (!request || request->action != setup::Request::Action::Play)
        return;
    const auto again = setup::parseFlags(setup::toFlags(request->settings), 4);
    require(again && again->settings == request->settings);
}

void feedJob(std::string_view text) {
    const auto offer = fishnet::parseOffer(QByteArrayView(text).toByteArray());
    if (!offer)
        return;
    require(isOneCommand(offer->id.text) && !contains(offer->id.text, '/') && !contains(offer->id.text, '.'));
    if (!offer->job) {
        require(isOneCommand(offer->job.error().message));
        return;
    }
    const analysis::Order order = fishnet::orderFor(*offer->job, {}, 1min);
    require(isOneCommand(order.fen + order.variant + joined(order.moves, " ") + order.limits.goCommand()));
    require(!contains(order.limits.goCommand(), '-'));
    require(std::ranges::all_of(order.plies, [&](int ply) { return ply >= 0 && ply <= std::ssize(order.moves); }));
}

std::vector<std::string> uciSeeds() {
    return {"id name Fish 1\nid author Its makers\noption name Hash type spin default 16 min 1 max 1024\n"
            "option name Style type combo default A b var A b var 7\noption name Ponder type check default false\n"
            "option name Path type string default <empty>\noption name Clear type button\nbestmove e2e4 ponder 7",
            "info depth 9 seldepth 12 multipv 1 score cp -31 lowerbound wdl 1 990 9 nodes 5000000000 nps 7 hashfull 3 "
            "tbhits 0 time 12 pv e2e4 e7e5\ninfo depth 0 score mate 0\nbestmove (none)",
            "info string d2d4 (293 ) N: 14 (+ 0) (P: 11.25%) (Q: 0.04) (U: 0.1) (V: -.----)"};
}

std::vector<std::string> flagSeeds() {
    return {"40/1:30+0.5\n-engine cmd=a name='A b' tc=8+0.08 option.Hash=16 -engine cmd=b st=0.1 args=\"-x y\" "
            "-each timemargin=20 -rounds 9 -repeat -sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 model=logistic -srand 3",
            "1.06:15:00.000\n-engine cmd=a -engine cmd=b -engine cmd=c -each depth=3 nodes=9 -tournament swiss "
            "-draw movenumber=34 movecount=8 score=20 -resign movecount=3 score=600 twosided=true -maxmoves 90",
            "0.25s\n-engine cmd=a -engine cmd=b -each tc=1 -openings file=x.epd format=epd order=random start=3 "
            "-pgnout file=x.pgn nodes=true -log file=l level=warn -shard 1/3 -record r -concurrency 2 -variant atomic"};
}

std::vector<std::string> jobSeeds() {
    const auto job = [](std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    };
    return {job("{'work':{'type':'move','id':'a1','level':7,'clock':{'wtime':6000,'btime':5000,'inc':2}},'game_id':'g',"
                "'position':'4k3/8/8/8/8/8/4P3/4K2R w KQ - 0 1','variant':'standard','chess960':false,'moves':'e2e4'}"),
            job("{'work':{'type':'analysis','id':'b2'},'position':'4k3/8/8/8/8/8/4P3/4K3[P] w - - 0 1','nnue':true,"
                "'variant':'house','moves':'P@e4 e8e7','nodes':500000,'skipPositions':[0,2],'variantsScope':'house',"
                "'variantsSha256':'" +
                std::string(64, 'a') + "'}")};
}

} // namespace

const Target uci{"uci", feedUci, uciSeeds};
const Target flags{"flags", feedFlags, flagSeeds};
const Target jobs{"jobs", feedJob, jobSeeds};

} // namespace shoal::fuzz
