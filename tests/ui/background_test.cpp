#include "tests/support/eventually.h"
#include "tests/support/suite.h"
#include "ui/parts/background.h"

#include <QSemaphore>

namespace shoal::ui {

class BackgroundTest : public QObject {
    Q_OBJECT

    auto heldUp(int result) {
        return [this, result] {
            m_gate.acquire();
            return result;
        };
    }

    auto taker() {
        return [this](int result) { m_taken << result; };
    }

    QList<int> takenUpTo(int last) {
        m_gate.release(3);
        testing::eventually([&] { return m_taken.contains(last); });
        return std::exchange(m_taken, {});
    }

    QSemaphore m_gate;
    QList<int> m_taken;

private slots:
    void addedWorkIsAllDoneInItsOrder() {
        Background background;
        for (const int result : {1, 2, 3})
            background.add(heldUp(result), taker());
        QCOMPARE(takenUpTo(3), QList({1, 2, 3}));
    }

    void renewedWorkSkipsToTheLatest() {
        Background background;
        for (const int result : {1, 2, 3})
            background.renew(heldUp(result), taker());
        QCOMPARE(takenUpTo(3), QList({1, 3}));
    }

    void whatIsForgottenNeverArrives() {
        Background background;
        background.renew(heldUp(1), taker());
        background.forget();
        background.renew(heldUp(2), taker());
        QCOMPARE(takenUpTo(2), QList({2}));
    }
};

SHOAL_SUITE(BackgroundTest);

} // namespace shoal::ui

#include "background_test.moc"
