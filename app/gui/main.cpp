#include "core/base/unix_signals.h"
#include "core/base/version.h"
#include "ui/theme/desktop_scheme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    using namespace shoal;
    QCoreApplication::setApplicationName("shoal");
    QCoreApplication::setApplicationVersion(QString::fromUtf8(version()));

    QCommandLineParser arguments;
    arguments.setApplicationDescription("Shoal puts chess engines to work and lets people watch them think.");
    arguments.addPositionalArgument(
        "SOURCE", "A recording, a PGN file or its address, a hub's address, or - for standard input", "[SOURCE...]");
    const QCommandLineOption listen("listen", "Take feeds at this address, as a hub does.", "HOST:PORT");
    const QCommandLineOption demo("demo", "Play a tournament between the engines on this computer.");
    arguments.addOptions({listen, demo});
    arguments.addHelpOption();
    arguments.addVersionOption();
    {
        // Help and mistakes need no display.
        const QCoreApplication terminal(argc, argv);
        arguments.process(terminal);
    }

    const QApplication application(argc, argv);
    const ui::DesktopScheme desktop;
    ui::Backing backing(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
                        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), desktop.scheme());
    QObject::connect(&desktop, &ui::DesktopScheme::changed, &backing.appearance, &ui::Appearance::setDesktopScheme);
    const QStringList sources = arguments.positionalArguments();
    if (!sources.isEmpty() && !arguments.isSet(demo))
        backing.viewer.open(sources);
    for (const QString& address : arguments.values(listen))
        backing.viewer.listen(address);

    ui::MainWindow window(backing);
    if (!sources.isEmpty() || arguments.isSet(listen) || arguments.isSet(demo))
        window.showWatchPage();
    if (arguments.isSet(demo)) {
        const auto addSources = [&] {
            std::ranges::for_each(sources, std::bind_front(&studio::Viewer::add, &backing.viewer));
        };
        QObject::connect(&backing.organiser, &studio::Organiser::began, &window, addSources, Qt::SingleShotConnection);
        backing.organiser.startDemo();
    }
    const UnixSignals unixSignals;
    QObject::connect(&unixSignals, &UnixSignals::interrupted, &window, &QWidget::close);
    QObject::connect(&unixSignals, &UnixSignals::terminated, &window, &QWidget::close);
    window.show();
    return QApplication::exec();
}
