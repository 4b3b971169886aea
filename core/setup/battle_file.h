#pragma once

#include "core/base/time.h"
#include "core/setup/json.h"

#include <QDir>

namespace shoal::setup {

/// One of EngineBattle's files, with its ways of writing times and paths.
class BattleFile {
public:
    /// Paths that lead nowhere are looked for beside the file, and then in the `homes`.
    static Result<BattleFile> read(const QString& path, QList<QDir> homes = {});

    const Json& root() const { return m_root; }
    const QList<QDir>& homes() const { return m_homes; }

    /// `hh:mm:ss.fff`
    static std::optional<Duration> durationOf(const Json& value);
    /// With forward slashes. Empty if it is absent.
    static QString pathOf(const Json& value);
    static bool isOfWindows(const QString& path);

    /// What the path names, or else the longest end of it that lies in one of the homes, also without `.exe`.
    std::optional<QString> find(const QString& path) const;
    /// The same, with a remark if it lies elsewhere. What is not found stays as it is, as a flag may yet replace it.
    QString inputAt(const Json& value);
    /// A Windows path becomes one beside the file.
    QString outputAt(const Json& value);

    void remark(const Json& value, std::string_view text);
    /// All remarks, with one for each setting that nobody has read, or else the first fault.
    Result<std::vector<std::string>> close();

private:
    BattleFile(Json root, QList<QDir> homes) : m_root(std::move(root)), m_homes(std::move(homes)) {}

    Json m_root;
    QList<QDir> m_homes;
    std::vector<std::string> m_remarks;
};

} // namespace shoal::setup
