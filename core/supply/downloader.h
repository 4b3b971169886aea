#pragma once

#include "core/net/http_client.h"
#include "core/supply/progress.h"
#include "core/supply/release.h"

#include <QDir>

#include <atomic>

namespace shoal::supply {

/// A whole, verified file beside the place where it belongs. It is deleted unless it is installed.
class Delivery {
public:
    Delivery(std::unique_ptr<QFile> file, QString destination);
    ~Delivery();
    Q_DISABLE_COPY_MOVE(Delivery)

    QString path() const { return m_file->fileName(); }
    /// Puts it in its place in one step, so that a crash leaves either the old file or the new.
    Result<> install();

private:
    /// Open for its lock.
    std::unique_ptr<QFile> m_file;
    QString m_destination;
    bool m_isInstalled = false;
};

/// Brings the files of releases into one folder, over HTTPS alone. Await one call at a time.
class Downloader {
public:
    static constexpr int mostRedirects = 5;
    /// No download may leave less than this free on the disk.
    static constexpr qint64 spareBytes = 256 << 20;

    Downloader(const QString& folder, const QByteArray& certificates, ProgressSink progress);

    QCoro::Task<Result<Release>> list(QUrl url);
    /// Goes on from what an earlier try left, also in an earlier run.
    QCoro::Task<Result<std::shared_ptr<Delivery>>> fetch(Asset asset, qint64 mostBytes);
    /// True if the folder has this edition of the file.
    QCoro::Task<bool> holds(Asset asset);

    /// For a failure that stops no work: tells the log and the listener to progress.
    void warn(const std::string& setback) const;
    /// Fails the call under way, and all later ones.
    void stop();

private:
    QCoro::Task<net::Reply> get(net::Request request);
    Result<std::unique_ptr<QFile>> openPart(const Asset& asset) const;
    QCoro::Task<Result<>> complete(QFile* part, Asset asset);
    Result<> append(QFile& part, const Asset& asset, const net::Reply& piece, bool isFirst);
    /// Empty if the file cannot be read, or cannot be made to outlast a power cut.
    QCoro::Task<std::string> sha256Of(QString path);
    QString pathOf(std::string_view name) const { return m_folder.filePath(QString::fromUtf8(name)); }

    QDir m_folder;
    net::HttpClient m_http;
    ProgressSink m_progress;
    Instant m_progressDue;
    std::atomic<bool> m_isStopped = false;
};

} // namespace shoal::supply
