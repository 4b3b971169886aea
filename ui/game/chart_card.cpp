#include "ui/game/chart_card.h"

#include "ui/parts/button.h"
#include "ui/parts/menus.h"

namespace shoal::ui {

ChartCard::ChartCard(const std::function<void(QMenu*)>& offerChoices)
    : m_choices(Button::withIconOnly(tr("Chart menu"), "chevron-down", Button::Emphasis::Quiet)) {
    m_choices->setMenu(freshMenu(this, [this, offerChoices](QMenu* menu) {
        offerChoices(menu);
        menu->addSeparator();
        menu->addAction(tr("Save as a picture…"), this, [this] {
            constexpr int sharpness = 2;
            QImage picture(size() * sharpness, QImage::Format_ARGB32_Premultiplied);
            picture.setDevicePixelRatio(sharpness);
            picture.fill(Qt::transparent);
            render(&picture, {}, {}, DrawChildren);
            emit pictureTaken(picture);
        });
    }));
    addToHeading(m_choices);
    body()->addWidget(m_view);
    layout()->setContentsMargins(space::padding, space::tight, space::small, space::small);
    layout()->setSpacing(0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ChartCard::present(const QString& title, Plot plot, const QString& detail) {
    setTitle(title, detail);
    m_choices->setFace(tr("Chart menu: %1").arg(title), "chevron-down");
    m_view->setAccessibleName(tr("Chart: %1").arg(title));
    m_view->setPlot(std::move(plot));
}

} // namespace shoal::ui
