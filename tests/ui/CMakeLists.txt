# Qt Test has its widget half only where Qt Widgets is linked, so these tests cannot share the others' headers.
shoal_tests(ui
    SUITES analyse board desktop donate enrolment format grid overview play presence recent sounds theme watch window
    SOURCES desk.cpp donor_desk.cpp
    USES shoal::ui shoal::release_server
    PRECOMPILE <QApplication> <QTemporaryDir> <QTest>)
add_dependencies(ui_tests shoal shoal-cli)
