#include "core/studio/plan_file.h"

#include "core/base/files.h"
#include "core/base/private_file.h"
#include "core/setup/engine_keys.h"
#include "core/setup/flag.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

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

Result<QJsonObject> objectIn(const std::string& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decode(bytes)).toUtf8();
    if (decode.hasError())
        return fail("it is not in UTF-8");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        return fail("its JSON has an error at line {} ({})", text.left(error.offset).count('\n') + 1,
                    error.errorString().toStdString());
    return document.object();
}

bool isListOfWords(const QJsonValue& value) {
    const QJsonArray words = value.toArray();
    return value.isArray() && std::all_of(words.begin(), words.end(), [](const auto& word) { return word.isString(); });
}

/// What is read wrongly would be lost at the next change.
Result<> checkShape(const QJsonObject& stored) {
    const QJsonArray engines = stored["engines"].toArray();
    const auto isEngine = [](const QJsonValue& engine) {
        return engine["picked"].isBool() && isListOfWords(engine["keys"]);
    };
    const std::initializer_list<std::pair<const char*, bool>> members{
        {"format", stored["format"] == planFormat},
        {"flags", isListOfWords(stored["flags"])},
        {"limit", isListOfWords(stored["limit"])},
        {"houseBook", stored["houseBook"].isBool()},
        {"engines", stored["engines"].isArray() && std::all_of(engines.begin(), engines.end(), isEngine)}};
    for (const auto& [name, isSound] : members) {
        if (!isSound)
            return fail("its \"{}\" is missing or damaged", name);
    }
    return {};
}

Result<Plan> planIn(const QJsonObject& stored) {
    if (stored["format"].toInt() > planFormat)
        return fail("a later version of Shoal has written it");
    if (const Result<> shape = checkShape(stored); !shape)
        return failureOf(shape);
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
    return readFile(path, mostBytes).and_then(objectIn).and_then(planIn);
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
