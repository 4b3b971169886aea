#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/theme/board_styles.h"

#include <QAbstractButton>

#include <cmath>

namespace shoal::ui {
namespace {

double luminanceOf(const QColor& color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrastOf(const QColor& a, const QColor& b) {
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor cornerOf(QWidget& window) {
    return window.grab().toImage().pixelColor(window.width() - 1, 0);
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void everyToneMeetsWcagAaOnEverySurface() {
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            applyTheme(scheme, BoardStyle::Slate);
            const Theme& colors = theme();
            for (int tone = 0; tone <= static_cast<int>(Tone::BlackEngine); ++tone) {
                const QColor color = colors.color(static_cast<Tone>(tone));
                for (const QColor& surface :
                     {colors.background, colors.rail, colors.card, colors.raised, colors.onAccent})
                    QVERIFY2(contrastOf(color, surface) >= 4.5, qPrintable(color.name() + " on " + surface.name()));
            }
        }
    }

    void followsTheDesktopUntilOneIsChosenAndRemembersThat() {
        const QTemporaryDir folder;
        {
            testing::Desk desk(folder.path());
            QVERIFY(cornerOf(desk.window()).lightness() < 64);
            desk.backing().appearance.setDesktopScheme(Scheme::Light);
            QVERIFY(cornerOf(desk.window()).lightness() > 192);
            desk.click("Settings");
            desk.click("Dark");
            QVERIFY(cornerOf(desk.window()).lightness() < 64);
            desk.click("Light");
            desk.click("Walnut board");
        }
        testing::Desk desk(folder.path());
        QVERIFY(cornerOf(desk.window()).lightness() > 192);
        const QImage board = desk.find("Board")->grab().toImage();
        QCOMPARE(board.pixelColor(board.rect().bottomLeft()), colorsOf(BoardStyle::Walnut).dark);
        desk.click("Settings");
        QVERIFY(desk.find<QAbstractButton>("Light")->isChecked() &&
                desk.find<QAbstractButton>("Walnut board")->isChecked());
    }

    void everyControlHasANameAndEveryIconAPicture() {
        const QTemporaryDir folder;
        testing::Desk desk(folder.path());
        desk.click("Settings");
        for (const QWidget* widget : desk.window().findChildren<QWidget*>()) {
            const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
        for (const QAbstractButton* button : desk.window().findChildren<QAbstractButton*>()) {
            const QImage icon = button->icon().pixmap(16).toImage();
            QImage blank = icon;
            blank.fill(Qt::transparent);
            QVERIFY2(button->icon().isNull() || icon != blank, qPrintable(button->accessibleName()));
        }
    }

    void leavesSettingsOfANewerFormatAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        constexpr Preference<int> cores{"cores", 1};
        Preferences(path).set(cores, 6);
        QCOMPARE(Preferences(path).get(cores), 6);

        QSettings(path, QSettings::IniFormat).setValue("format", Preferences::formatVersion + 1);
        QCOMPARE(Preferences(path).get(cores), 1);
        Preferences(path).set(cores, 2);
        QCOMPARE(QSettings(path, QSettings::IniFormat).value("cores").toInt(), 6);
    }
};

SHOAL_SUITE(ThemeTest, QApplication);

} // namespace shoal::ui

#include "theme_test.moc"
