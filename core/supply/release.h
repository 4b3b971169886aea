#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QUrl>

#include <vector>

namespace shoal::supply {

/// A file of a release.
struct Asset {
    /// Safe as the name of a file.
    std::string name;
    QUrl url;
    qint64 bytes = 0;
    /// Its SHA-256 in lower-case hex, or the start of that. Empty if none is published.
    std::string sha256;
    QDateTime uploaded;

    /// Differs between two uploads under one name.
    std::string edition() const;
};

/// Newest first.
using Release = std::vector<Asset>;

/// Reads a release as GitHub's REST API describes it. Files that are unfinished or oddly named are left out.
Result<Release> parseRelease(const QByteArray& json);

} // namespace shoal::supply
