#include "core/fishnet/job.h"

#include "core/base/text.h"
#include "core/chess/diagram.h"
#include "core/chess/fen.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shoal::fishnet {
namespace {

constexpr std::size_t maxNameLength = 128;
constexpr std::size_t maxFenLength = 1024;

bool isName(std::string_view text) {
    return !text.empty() && text.size() <= maxNameLength &&
           std::ranges::all_of(text, [](char c) { return isAlphanumeric(c) || c == '-' || c == '_'; });
}

bool isPlainLine(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool isAbsent(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

Result<> readFlag(const QJsonObject& json, const char* name, bool& flag) {
    const QJsonValue value = json[name];
    if (!isAbsent(value) && !value.isBool())
        return fail("its {} is neither true nor false", name);
    flag = value.toBool(flag);
    return {};
}

Result<> readVariant(const QJsonObject& json, Job& job) {
    const std::string name = isAbsent(json["variant"]) ? "standard" : lowered(textOf(json["variant"]));
    if (!isName(name))
        return fail("its variant \"{}\" is not a name", excerpt(name));
    job.variant = name == "standard" || name == "fromposition" || name == "chess960" ? "chess" : name;

    const auto isHexDigit = [](char c) { return isDigit(c) || (c >= 'a' && c <= 'f'); };
    if (const std::string hash = textOf(json["variantsSha256"]);
        hash.size() == 64 && std::ranges::all_of(hash, isHexDigit)) {
        const std::string scope = textOf(json["variantsScope"]);
        if (scope.size() > maxNameLength)
            return fail("the name of its rules is longer than the limit of {} bytes", maxNameLength);
        job.rules = RulesRef{hash, scope.empty() ? name : scope};
    }
    const auto flags =
        readFlag(json, "chess960", job.chess960).and_then([&] { return readFlag(json, "nnue", job.allowsNetwork); });
    job.chess960 |= name == "chess960";
    return flags;
}

/// Engines crash or talk nonsense on impossible positions, and for chess we can tell those.
/// A castling right without its king and rook is one, but a board editor easily leaves it, so it is just removed.
Result<> vetChessFen(std::string& fen) {
    if (chess::parseFen(fen))
        return {};
    return chess::parseFen(fen, {.dropFalseCastling = true}).map([&](const chess::Position& position) {
        fen = chess::toFen(position, chess::CastlingStyle::XFen);
    });
}

Result<> readPosition(const QJsonObject& json, Job& job) {
    job.fen = trimmed(textOf(json["position"]));
    if (job.fen.size() > maxFenLength || !isPlainLine(job.fen) || contains(job.fen, " moves"))
        return fail("its position is more than a FEN");
    const auto sound =
        job.variant == "chess" ? vetChessFen(job.fen) : chess::Diagram::parse(job.fen).map([](auto&&) {});
    if (!sound)
        return fail("its position is malformed: {}", sound.error().message);

    const std::string moves = textOf(json["moves"]);
    if (!json["moves"].isString() || !isPlainLine(trimmed(moves)))
        return fail("its moves are not one line of plain text");
    job.moves = splitWords(moves);
    if (job.moves.size() > Job::maxMoves)
        return fail("it has {} moves, and the limit is {}", job.moves.size(), Job::maxMoves);
    return {};
}

Result<> readMoveTerms(const QJsonObject& work, Job& job) {
    job.kind = JobKind::Move;
    job.level = work["level"].toInt(-1);
    if (job.level < 0 || job.level > Job::maxLevel)
        return fail("its level is not one of 0 to {}", Job::maxLevel);
    if (const QJsonValue clock = work["clock"]; clock["wtime"].toInt() > 0 && clock["btime"].toInt() > 0) {
        const Duration increment = 1s * std::max(clock["inc"].toInt(), 0);
        job.clocks = {10ms * clock["wtime"].toInt(), 10ms * clock["btime"].toInt(), increment, increment};
    }
    return {};
}

Result<> readAnalysisTerms(const QJsonObject& json, Job& job) {
    job.nodes = isAbsent(json["nodes"]) ? job.nodes : json["nodes"].toInteger();
    if (job.nodes <= 0 || job.nodes > Job::maxNodes)
        return fail("its nodes are not a whole number from 1 to {}", Job::maxNodes);
    job.skipped.resize(job.moves.size() + 1);
    for (const auto& listed : json["skipPositions"].toArray()) {
        if (const int ply = listed.toInt(-1); ply >= 0 && ply < std::ssize(job.skipped))
            job.skipped[ply] = true;
    }
    return {};
}

Result<Job> parseJob(const QJsonObject& json) {
    const QJsonObject work = json["work"].toObject();
    const std::string type = textOf(work["type"]);
    if (type != "move" && type != "analysis")
        return fail("its type \"{}\" is neither move nor analysis", excerpt(type));
    Job job;
    if (const std::string gameId = textOf(json["game_id"]); isName(gameId))
        job.gameId = gameId;
    return readVariant(json, job)
        .and_then([&] { return readPosition(json, job); })
        .and_then([&] { return type == "move" ? readMoveTerms(work, job) : readAnalysisTerms(json, job); })
        .map([&] { return std::move(job); });
}

} // namespace

Result<Offer> parseOffer(const QByteArray& body) {
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    const std::string id = textOf(json["work"]["id"]);
    if (!isName(id))
        return fail("its reply is not a job with a usable id");
    return Offer{{id}, parseJob(json)};
}

} // namespace shoal::fishnet
