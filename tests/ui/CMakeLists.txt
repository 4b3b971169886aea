# Qt Test has its widget half only where Qt Widgets is linked, so these tests cannot share the others' headers.
shoal_tests(ui
    SUITES analyse board desktop donate format grid overview play recent sounds theme watch window
    SOURCES desk.cpp
    USES shoal::ui
    PRECOMPILE <QApplication> <QTemporaryDir> <QTest>)
