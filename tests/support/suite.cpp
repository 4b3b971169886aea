#include "tests/support/suite.h"

#include "core/base/format.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace shoal::testing {
namespace {

std::map<QString, Runner>& suites() {
    static std::map<QString, Runner> all;
    return all;
}

void setDefault(const char* name, const char* value) {
    if (!qEnvironmentVariableIsSet(name))
        qputenv(name, value);
}

} // namespace

bool enrol(const char* file, Runner runner) noexcept {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), runner).second;
}

} // namespace shoal::testing

int main(int argc, char** argv) {
    using namespace shoal::testing;
    const auto suite = argc > 1 ? suites().find(argv[1]) : suites().end();
    if (suite == suites().end()) {
        for (const auto& [name, runner] : suites())
            fmt::print(stderr, "usage: {} {} [QT TEST ARGUMENTS]\n", argv[0], name);
        return EXIT_FAILURE;
    }
    // No test may touch the user's own settings.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    // Nor their keychain, nor their logind.
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        qputenv(name, "unix:path=" + home.filePath("no-bus").toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    setDefault("QT_QPA_PLATFORM", "offscreen");
    setDefault("RC_PARAMS", "seed=1");
    return suite->second(argc - 1, argv + 1);
}
