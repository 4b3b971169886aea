#include "ui/window/navigation.h"

#include "ui/parts/format.h"
#include "ui/parts/label.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QToolButton>

namespace shoal::ui {
namespace {

QToolButton* railButton(const QString& name, const QString& icon) {
    constexpr int iconSide = 18;
    auto* button = new QToolButton;
    button->setText(name);
    button->setAccessibleName(name);
    button->setFont(fontOf(Type::Small));
    button->setIcon(iconNamed(icon, &Theme::dim));
    button->setIconSize({iconSide, iconSide});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

Navigation::Navigation(QStackedWidget* pages) : m_pages(pages) {
    auto* name = new Label("Shoal", Type::Lead, Tone::Accent);
    name->setAlignment(Qt::AlignHCenter);
    name->setFixedHeight(2 * space::wide - space::tight);
    setLayout(padded(column({name, m_top, spring(), m_foot}, space::wide - space::tight), space::small, space::small));
    setFixedWidth(space::rail);
    setAccessibleName(tr("Pages"));
    connect(&m_buttons, &QButtonGroup::idClicked, pages, &QStackedWidget::setCurrentIndex);
    connect(pages, &QStackedWidget::currentChanged, this, [this](int index) {
        if (QAbstractButton* button = m_buttons.button(index))
            button->setChecked(true);
    });
}

void Navigation::addPage(const QString& name, const QString& icon, QWidget* page) {
    const int index = m_pages->count();
    const QKeySequence key(QString("Ctrl+%1").arg(index + 1));
    QToolButton* button = railButton(name, icon);
    button->setCheckable(true);
    button->setShortcut(key);
    button->setToolTip(Format::dotted({name, key.toString(QKeySequence::NativeText)}));
    m_buttons.addButton(button, index);
    m_top->addWidget(button);
    m_pages->addWidget(page);
}

void Navigation::addMenu(const QString& name, const QString& icon, QMenu* menu) {
    QToolButton* button = railButton(name, icon);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    m_foot->addWidget(button);
}

void Navigation::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), theme().rail);
}

} // namespace shoal::ui
