#include "core/studio/demo.h"

#include "app/cli/commands.h"
#include "app/cli/match.h"
#include "app/cli/terminal.h"
#include "core/base/format.h"
#include "core/base/log.h"

#include <QStandardPaths>
#include <QThread>

namespace shoal::cli {

int demo() {
    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/shoal";
    const auto settings = studio::prepareDemo(studio::DemoPace::ForTerminal, dataFolder, QThread::idealThreadCount());
    if (!settings)
        return exitStatusOf(failureOf(settings));
    log::info("A round robin of the engines on this computer. To see its boards, live or later: shoal {}",
              settings->feed.recording);
    return play(*settings);
}

} // namespace shoal::cli
