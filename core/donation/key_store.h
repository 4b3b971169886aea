#pragma once

#include "core/base/result.h"
#include "core/base/secret.h"

#include <QCoroTask>
#include <QUrl>

/// Keeps a key for each server, so that none is ever sent to another: in the desktop's keychain, or failing that in a
/// file of the data folder that only its owner reads. The keychain answers only through GLib's event loop.
namespace shoal::donation {

enum class KeyPlace : std::uint8_t { Keychain, File };

QString keyFileOf(const QString& dataFolder, const QUrl& endpoint);
Result<Secret> readKeyFile(const QString& path);

/// Empty if there is none.
QCoro::Task<Secret> loadKey(QString dataFolder, QUrl endpoint);
QCoro::Task<Result<KeyPlace>> saveKey(QString dataFolder, QUrl endpoint, Secret key);

} // namespace shoal::donation
