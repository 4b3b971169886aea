#pragma once

#include "core/base/preferences.h"
#include "core/studio/viewer.h"

#include <set>

class QMenu;

namespace shoal::ui {

/// The files and addresses that a viewer has lately managed to read, the newest first, however they were opened.
/// An address is kept without its user, password, query and fragment.
class RecentSources : public QObject {
    Q_OBJECT

public:
    RecentSources(const studio::Viewer& viewer, Preferences& preferences, QObject* parent);

    const QStringList& all() const { return m_sources; }
    void offer(QMenu* menu);

    /// A file's name and its folder, or an address and nothing.
    static std::pair<QString, QString> describe(const QString& source);

signals:
    void changed();
    void chosen(const QString& source);

private:
    void take(const studio::Frame& frame);
    void keep(QStringList sources);

    Preferences& m_preferences;
    QStringList m_sources;
    int m_showing = 0;
    /// The inputs of that showing that have been dealt with.
    std::set<std::string> m_taken;
};

} // namespace shoal::ui
