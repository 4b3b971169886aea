// feed_bench [SECTION...] measures reading, serving and seeking in feeds that it makes itself.

#include "tests/bench/feed/sections.h"

#include <QCoreApplication>

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace shoal::bench;
    const QCoreApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    if (wanted.value(0) == "--seek-in") {
        seekIn(wanted.value(1));
        return EXIT_SUCCESS;
    }

    const QStringList names{"ingest", "viewers", "capacity", "seeking", "sizes"};
    const std::array sections{measureIngest, measureViewers, measureCapacity, measureSeeking, measureSizes};
    if (!std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); })) {
        fmt::print(stderr, "The sections are: {}.\n", names.join(", ").toStdString());
        return EXIT_FAILURE;
    }
    for (const QString& name : wanted.isEmpty() ? names : wanted)
        sections[names.indexOf(name)]();
    return EXIT_SUCCESS;
}
