#pragma once

#include <QCoreApplication>
#include <QTest>

#include <memory>

/// The suites of a folder share one program. `FOLDER_tests NAME [QT TEST ARGUMENTS]` runs that of NAME_test.cpp.
namespace shoal::testing {

using Runner = int (*)(int argc, char** argv);

bool enrol(const char* file, Runner runner) noexcept;

template <typename Suite, typename Application = QCoreApplication>
int run(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace shoal::testing

/// Follows the suite's class. A second argument names the application class, for tests of widgets.
#define SHOAL_SUITE(Suite, ...)                                                                                        \
    [[maybe_unused]] const bool enrolled##Suite =                                                                      \
        shoal::testing::enrol(__FILE__, shoal::testing::run<Suite __VA_OPT__(, ) __VA_ARGS__>)
