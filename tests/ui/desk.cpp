#include "tests/ui/desk.h"

#include "core/base/files.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTimer>

namespace shoal::testing {
namespace {

template <typename Widget>
Widget* needed(Widget* widget, const QString& name) {
    if (!widget)
        throw std::runtime_error("the window shows no " + name.toStdString());
    return widget;
}

} // namespace

Desk::Desk(const QString& folder, QSize size) : m_backing(folder + "/config", folder + "/data", ui::Scheme::Dark) {
    if (size.isValid())
        m_window.setGeometry({{}, size});
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("the window did not open");
}

void Desk::click(const QString& button) const {
    QTest::mouseClick(needed(find<QAbstractButton>(button), button), Qt::LeftButton);
}

void Desk::type(const QString& field, const QString& text) const {
    QLineEdit* edit = needed(find<QLineEdit>(field), field);
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
}

void Desk::pick(const QString& button, const QString& item) const {
    // In older versions of Qt the click returns only once the menu has closed.
    const QAction* picked = nullptr;
    QTimer hand;
    hand.callOnTimeout([&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        for (QAction* action : menu->actions()) {
            if (action->text() == item) {
                picked = action;
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
        }
        menu->close();
    });
    hand.start(0);
    click(button);
    std::ignore = QTest::qWaitFor([] { return !QApplication::activePopupWidget(); });
    needed(picked, item);
}

void Desk::chooseFile(const QString& path) {
    auto* dialog = needed(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()), "file dialog");
    auto* name = needed(dialog->findChild<QLineEdit*>("fileNameEdit"), "field for a file's name");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    m_window.activateWindow(); // A window manager would.
}

void Desk::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = m_window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QApplication::sendEvent(&m_window, &release);
}

bool Desk::says(const QString& text) const {
    return std::ranges::any_of(m_window.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); });
}

QList<QStringList> Desk::rowsOf(const QString& table) const {
    const auto* view = find<QTableView>(table);
    QList<QStringList> rows(view ? view->model()->rowCount() : 0);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
            rows[row] << view->model()->index(row, column).data().toString();
    }
    return rows;
}

QStringList Desk::columnOf(const QString& table, int column) const {
    QStringList texts;
    for (const QStringList& row : rowsOf(table))
        texts << row.at(column);
    return texts;
}

void DeskSuite::init() {
    m_folder = std::make_unique<QTemporaryDir>(QDir::temp().filePath("Zoë's shoal XXXXXX"));
    restart();
}

void DeskSuite::restart() {
    m_desk.reset();
    m_desk = std::make_unique<Desk>(m_folder->path());
}

QString DeskSuite::fileWith(const QString& name, std::string_view bytes) const {
    const QString path = m_folder->filePath(name);
    if (const Result<> written = writeAtomically(path, bytes); !written)
        throw std::runtime_error(written.error().message);
    return path;
}

} // namespace shoal::testing
