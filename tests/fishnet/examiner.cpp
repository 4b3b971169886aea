#include "tests/fishnet/examiner.h"

namespace shoal::fishnet {
namespace {

constexpr Duration expiry = 2s;
constexpr std::array skills{-4, 0, 3, 6, 10, 14, 16, 18, 20};

} // namespace

Examiner::Examiner(int jobs, testing::Dice& dice, std::function<void(int)> onNewJob)
    : m_jobs(jobs), m_dice(dice), m_onNewJob(std::move(onNewJob)) {
    m_server.intercept([this](const Request& request) { return serve(request); });
    m_elsewhere.intercept([this](const Request&) {
        m_mistakes << "a redirect was followed";
        return Reply();
    });
}

std::optional<Examiner::Reply> Examiner::serve(const Request& request) {
    m_server.forgetRequests();
    // A worker that is refused at first would rightly doubt its endpoint or its key.
    if (settled() > 0 && m_dice.oneIn(20)) {
        if (request.route == "abort")
            ++m_records[request.argument].abortsRefused;
        return refusal();
    }
    if (request.route == "variants")
        return std::nullopt;
    const Reply reply = answer(request);
    return m_dice.oneIn(30) ? spoilt(reply) : reply;
}

/// In place of the server, which never sees the request.
Examiner::Reply Examiner::refusal() {
    const QByteArray page = "<html><body>Please wait</body></html>";
    const QByteArray location = "Location: " + QByteArray::fromStdString(m_elsewhere.endpoint()) + "acquire\r\n";
    const std::vector<std::pair<QString, Reply>> refusals{
        {"429", {429}},
        {"5xx", {m_dice.between(500, 504), page}},
        {"web page", {m_dice.pick(std::array{200, 401, 403, 404}), page}},
        {"redirect", {.status = m_dice.pick(std::array{301, 302, 307, 308}), .headers = location}},
        {"reset", Reply::dropped()},
    };
    const auto& [name, reply] = m_dice.pick(refusals);
    ++m_faults[name];
    return reply;
}

/// After the server has acted on the request.
Examiner::Reply Examiner::spoilt(Reply reply) {
    const int kind = m_dice.below(20);
    ++m_faults[kind == 0 ? "no reply" : kind < 8 ? "slow reply" : kind < 14 ? "reset" : "half a body"];
    if (kind == 0)
        return Reply::ignored();
    if (kind < 8)
        reply.delay = 1ms * m_dice.between(1, 100);
    else if (kind < 14)
        reply = Reply::dropped();
    else
        reply = {202, reply.body.isEmpty() ? "{}" : reply.body, Reply::Fate::HalfSent};
    return reply;
}

Examiner::Reply Examiner::answer(const Request& request) {
    if (request.route != "acquire" && !request.isProgressReport())
        ++(request.route == "abort" ? m_records[request.argument].aborts : m_records[request.argument].results);
    const auto open = m_open.find(request.argument);
    if (open == m_open.end())
        return request.route == "abort" ? Reply() : offer();
    Record& record = m_records[request.argument];
    if (request.route == "abort")
        record.abortReason = request.body["error"]["reason"].toString();
    else
        record.isAnswered = check(open->second, request);
    if (record.isAnswered || !record.abortReason.isEmpty())
        m_open.erase(open);
    return request.route == "move" ? offer() : Reply();
}

Examiner::Reply Examiner::offer() {
    auto open = std::ranges::find_if(m_open, [](const auto& each) { return since(each.second.offered) > expiry; });
    if (open == m_open.end() && m_records.size() < m_jobs) {
        const auto number = static_cast<int>(m_records.size());
        const QString id = QString::number(number);
        open = m_open.emplace(id, makeUp(id)).first;
        m_onNewJob(number);
    }
    if (open == m_open.end())
        return {};
    ++m_records[open->first].offers;
    open->second.offered = Clock::now();
    return Reply::json(202, open->second.job);
}

Examiner::Open Examiner::makeUp(const QString& id) {
    Open open;
    for (int count = m_dice.below(25); count > 0; --count)
        open.moves << (m_dice.oneIn(2000) ? "illegal" : QString("a%1").arg(m_dice.below(100)));
    const bool isMove = !m_dice.oneIn(3);
    const int level = m_dice.below(std::ssize(skills));
    open.job =
        isMove ? testing::moveJob(id, open.moves.join(' '), level) : testing::analysisJob(id, open.moves.join(' '));

    testing::Question& question = open.question;
    question.skill = isMove ? skills.at(level) : skills.back();
    question.chess960 = m_dice.oneIn(4);
    question.fen = fmt::format("4k3/8/8/8/8/8/8/4K3 {} - - 0 {}", m_dice.oneIn(2) ? 'w' : 'b', id.toInt() + 1);
    question.variant = m_dice.pick(std::array{"chess", "chess", "atomic", "crazyhouse", "house", "study"});
    if (question.variant == "house" || question.variant == "study") {
        // A house's name returns with other rules, and each study has a name of its own.
        question.variant += std::to_string(question.variant == "house" ? m_dice.below(4) : id.toInt());
        question.rules = fmt::format("[{}:chess]\nflavour = {}\n", question.variant, m_dice.below(2));
        open.job["variantsSha256"] = m_server.publishRules(QByteArray::fromStdString(question.rules));
    }
    open.job["variant"] = question.variant.c_str();
    open.job["chess960"] = question.chess960;
    open.job["position"] = question.fen.c_str();
    return open;
}

bool Examiner::check(const Open& open, const Request& request) {
    const auto expect = [&](bool holds, const QString& what) {
        if (!holds)
            m_mistakes << QString("job %1: %2").arg(request.argument, what);
    };
    const auto scoreAfter = [&](qsizetype ply) {
        testing::Question question = open.question;
        for (const QString& move : open.moves.mid(0, ply))
            question.moves += ' ' + move.toStdString();
        ++m_rowsChecked;
        return question.score();
    };
    const auto moveFor = [](int score) { return QString::fromStdString(testing::Question::moveFor(score)); };

    expect(!open.moves.contains("illegal"), "a result despite an illegal move");
    expect(request.route == open.job["work"]["type"].toString(), "a result of the wrong kind");
    if (request.route == "move") {
        expect(request.body["move"]["bestmove"] == moveFor(scoreAfter(open.moves.size())), "a wrong move");
        return true;
    }
    const QJsonArray rows = request.body["analysis"].toArray();
    expect(rows.size() == open.moves.size() + 1, "a wrong number of rows");
    for (qsizetype ply = 0; ply < rows.size(); ++ply) {
        if (const QJsonValue row = rows[ply]; !row.isNull()) {
            const int score = scoreAfter(ply);
            expect(row["score"]["cp"] == score && row["pv"] == moveFor(score), QString("a wrong row %1").arg(ply));
        }
    }
    return !request.isProgressReport();
}

} // namespace shoal::fishnet
