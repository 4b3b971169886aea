#pragma once

#include <QFile>

namespace shoal::host {

/// Keeps cores free of the user's fishnet workers, in this process or another, for as long as it lives.
/// A tournament or an analysis holds one. Where the cache folder cannot be written it has no effect.
class CoreClaim {
public:
    explicit CoreClaim(int cores);
    ~CoreClaim();
    Q_DISABLE_COPY_MOVE(CoreClaim)

    /// The cores of all claims whose processes are alive.
    static int total();
    /// It changes when a claim is made or given up.
    static QString folder();

private:
    QFile m_file;
    QString m_path;
};

} // namespace shoal::host
