#include "core/supply/release.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace shoal::supply {
namespace {

std::string sha256Of(const QJsonValue& asset) {
    static const QRegularExpression digest(R"(\Asha256:([0-9a-f]{64})\z)");
    // GitHub has no digest for a file from before June 2025, but a network's name holds the start of its own.
    static const QRegularExpression inName(R"(-([0-9a-f]{12})\.nnue\z)");
    const QString published = digest.match(asset["digest"].toString().toLower()).captured(1);
    return (published.isEmpty() ? inName.match(asset["name"].toString()).captured(1) : published).toStdString();
}

} // namespace

std::string Asset::edition() const {
    const std::string facts = fmt::format("{} {} {} {}", name, bytes, sha256, uploaded.toSecsSinceEpoch());
    return QCryptographicHash::hash(QByteArrayView(facts), QCryptographicHash::Sha256).left(6).toHex().toStdString();
}

Result<Release> parseRelease(const QByteArray& json) {
    static const QRegularExpression plainName(R"(\A[A-Za-z0-9][A-Za-z0-9._-]{0,99}\z)");
    const QJsonValue assets = QJsonDocument::fromJson(json).object().value("assets");
    if (!assets.isArray())
        return fail("its reply does not describe a release");

    Release release;
    for (const auto& element : assets.toArray()) {
        const QJsonValue asset = element;
        const QString name = asset["name"].toString();
        if (asset["state"].toString("uploaded") != "uploaded" || !plainName.match(name).hasMatch() ||
            asset["size"].toInteger() <= 0)
            continue;
        release.push_back({.name = name.toStdString(),
                           .url = QUrl(asset["browser_download_url"].toString()),
                           .bytes = asset["size"].toInteger(),
                           .sha256 = sha256Of(asset),
                           .uploaded = QDateTime::fromString(asset["updated_at"].toString(), Qt::ISODate)});
    }
    std::ranges::stable_sort(release, std::greater(), &Asset::uploaded);
    return release;
}

} // namespace shoal::supply
