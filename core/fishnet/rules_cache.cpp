#include "core/fishnet/rules_cache.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace shoal::fishnet {
namespace {

constexpr qint64 maxRulesBytes = 4 << 20;

std::string sha256Of(std::string_view text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string fileNameOf(std::string_view sha256) {
    return fmt::format("variants-{}.ini", sha256);
}

} // namespace

std::optional<analysis::CustomRules> RulesCache::find(const RulesRef& rules) const {
    const std::string name = fileNameOf(rules.sha256);
    const QString path = m_folder.filePath(QString::fromStdString(name));
    const auto ini = readFile(path, maxRulesBytes);
    if (!ini || sha256Of(*ini) != rules.sha256)
        return std::nullopt;
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return analysis::CustomRules{name, analysis::sectionsOf(*ini)};
}

Result<analysis::CustomRules> RulesCache::accept(const RulesRef& rules, const QByteArray& reply) const {
    const QJsonObject json = QJsonDocument::fromJson(reply).object();
    const std::string ini = json["variantsIni"].toString().toStdString();
    if (json["variantsSha256"].toString().toStdString() != rules.sha256)
        return fail("the server sent other rules than the job names");
    if (sha256Of(ini) != rules.sha256)
        return fail("the rules that the server sent do not match their hash");
    return store(ini);
}

Result<analysis::CustomRules> RulesCache::store(std::string_view ini) const {
    prune();
    const std::string name = fileNameOf(sha256Of(ini));
    return writeAtomically(m_folder.filePath(QString::fromStdString(name)), ini).map([&] {
        return analysis::CustomRules{name, analysis::sectionsOf(ini)};
    });
}

void RulesCache::prune() const {
    static const QRegularExpression pattern(R"(^variants-[0-9a-f]{64}\.ini$)");
    const QDateTime limit = QDateTime::currentDateTimeUtc().addDays(-keptDays);
    for (const QString& name :
         QDir(m_folder.path()).entryList(QDir::Files, QDir::Time).filter(pattern).mid(keptFiles)) {
        if (const QString path = m_folder.filePath(name); QFileInfo(path).lastModified() < limit)
            QFile::remove(path);
    }
}

} // namespace shoal::fishnet
