#pragma once

#include "core/donation/donor.h"
#include "core/donation/offer.h"
#include "core/studio/viewer.h"
#include "ui/window/appearance.h"

#include <QStackedWidget>

namespace shoal::ui {

/// All that the window shows and steers. It must outlive the window.
struct Backing {
    /// Settings go in the first folder; the key and engines in the second.
    Backing(const QString& configFolder, const QString& dataFolder, Scheme desktop);

    Preferences preferences;
    Appearance appearance;
    studio::Viewer viewer;
    donation::OfferStore offers;
    donation::Donor donor;
};

class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Backing& backing);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Backing& m_backing;
    QStackedWidget* m_pages = new QStackedWidget;
    QWidget* m_watch;
};

} // namespace shoal::ui
