#pragma once

#include "core/studio/viewer.h"
#include "ui/donate/volunteer.h"
#include "ui/parts/page.h"
#include "ui/parts/throttle.h"

#include <QProgressBar>

namespace shoal::ui {

class Button;
class Card;
class Dashboard;
class Enrolment;
class FleetCard;
class Header;
class Notice;

/// Sets the fishnet worker up, starts and stops it, and shows what it and the fleet do.
class DonatePage : public Page {
    Q_OBJECT

public:
    DonatePage(Volunteer& volunteer, const studio::Viewer& viewer);

signals:
    void analysisAsked();

protected:
    void refresh() override;

private:
    void connectParts();
    void setEnrolling(bool isEnrolling);
    void showHeader();
    void showProblem();
    void showDownload();

    Volunteer& m_volunteer;
    Button* m_setUp;
    Button* m_start;
    Button* m_finish;
    Button* m_stop;
    Header* m_header;
    Notice* m_notice;
    Card* m_download;
    QProgressBar* m_downloadBar = new QProgressBar;
    Enrolment* m_enrolment;
    Dashboard* m_dashboard;
    FleetCard* m_fleet;
    bool m_isEnrolling = false;
    Throttle m_refreshing{50ms, [this] { refreshIfSeen(); }};
    Throttle m_fleetNews;
    QTimer m_tick;
};

} // namespace shoal::ui
