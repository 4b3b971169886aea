#include "core/studio/plan_file.h"

#include "core/base/files.h"
#include "core/base/private_file.h"
#include "core/setup/engine_keys.h"
#include "core/setup/flag.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shoal::studio {
namespace {

QJsonArray arrayOf(const setup::Words& words) {
    QJsonArray array;
    for (const std::string& word : words)
        array.append(QString::fromStdString(word));
    return array;
}

setup::Words wordsIn(const QJsonValue& array) {
    setup::Words words;
    for (const QJsonValue word : array.toArray())
        words.push_back(word.toString().toStdString());
    return words;
}

Result<Plan> planIn(const QJsonObject& stored) {
    const int format = stored["format"].toInt();
    if (format != planFormat)
        return fail("{}", format > planFormat ? "a later version of Shoal has written it" : "it is damaged");
    setup::Draft draft;
    setup::Entrant common;
    Plan plan{.usesHouseBook = stored["houseBook"].toBool()};
    Result<> read = readFlags(wordsIn(stored["flags"]), draft).and_then([&] {
        return readEngineKeys(wordsIn(stored["limit"]), common);
    });
    for (const QJsonValue engine : stored["engines"].toArray()) {
        Candidate& candidate = plan.engines.emplace_back(Candidate{.isPicked = engine["picked"].toBool()});
        read = read.and_then([&] { return readEngineKeys(wordsIn(engine["keys"]), candidate.entrant); });
    }
    plan.settings = std::move(draft.settings());
    plan.limit = common.limit;
    return read.map([&] { return std::move(plan); });
}

} // namespace

Result<Plan> readPlan(const QString& path) {
    constexpr qint64 mostBytes = 16 << 20;
    return readFile(path, mostBytes).and_then([](const std::string& text) {
        return planIn(QJsonDocument::fromJson(QByteArray::fromStdString(text)).object());
    });
}

Result<> writePlan(const Plan& plan, const QString& path) {
    QJsonArray engines;
    for (const Candidate& engine : plan.engines)
        engines.append(QJsonObject{{"picked", engine.isPicked}, {"keys", arrayOf(writeEngineKeys(engine.entrant))}});
    const QJsonObject stored{{"format", planFormat},
                             {"engines", engines},
                             {"limit", arrayOf(setup::writeEngineKeys({.limit = plan.limit}))},
                             {"flags", arrayOf(toFlags(plan.settings))},
                             {"houseBook", plan.usesHouseBook}};
    // An engine's options may hold a token.
    return writePrivately(path, QJsonDocument(stored).toJson().toStdString());
}

} // namespace shoal::studio
