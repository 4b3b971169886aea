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
    arguments.addOption(listen);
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
    if (!arguments.positionalArguments().isEmpty())
        backing.viewer.open(arguments.positionalArguments());
    for (const QString& address : arguments.values(listen))
        backing.viewer.listen(address);

    ui::MainWindow window(backing);
    if (!arguments.positionalArguments().isEmpty() || arguments.isSet(listen))
        window.showWatchPage();
    const UnixSignals unixSignals;
    QObject::connect(&unixSignals, &UnixSignals::interrupted, &window, &QWidget::close);
    QObject::connect(&unixSignals, &UnixSignals::terminated, &window, &QWidget::close);
    window.show();
    return QApplication::exec();
}
