shoal_ui_library(donate
    SOURCES dashboard.cpp day_chart.cpp dial.cpp donate_page.cpp enrolment.cpp eval_curve.cpp fleet_card.cpp
            job_card.cpp job_wall.cpp recent_card.cpp share_card.cpp volunteer.cpp volunteer_words.cpp worker_words.cpp
    USES shoal::board shoal::donation shoal::studio)
shoal_system_parts(shoal_donate
    POSIX posix/autostart.cpp LINUX linux/autostart.cpp MACOS macos/autostart.cpp WINDOWS windows/autostart.cpp)
