#include "tests/ui/donor_desk.h"

#include "core/base/files.h"
#include "core/base/private_file.h"

#include <QLabel>

namespace shoal::testing {

QString DonorDesk::savedSettings() const {
    return QString::fromStdString(readFile(path("config/fishnet.ini"), 1 << 20).value_or(""));
}

void DonorDesk::reopen() {
    m_desk.reset();
    m_desk = std::make_unique<Desk>(m_folder.path());
    m_desk->click("Donate");
}

void DonorDesk::enrol(const QString& lines) {
    // Engines of low priority would starve on a loaded machine.
    const QString ini =
        "[Fishnet]\nCpuPriority = normal\nPauseOnBattery = false\nEndpoint = " + endpoint() + '\n' + lines;
    QVERIFY(writePrivately(path("config/fishnet.ini"), ini.toStdString()));
    reopen();
}

void DonorDesk::startEndlessJob() {
    m_server.queue(analysisJob("endless", "e2e4 e7e5", 1'000'000'000));
    m_desk->click("Start donating");
    SOON(m_desk->says("0 of 3 positions"));
}

void DonorDesk::nameServer() const {
    if (!m_desk->find("Server"))
        m_desk->click("Server and engine");
    m_desk->type("Server", endpoint());
}

QString DonorDesk::figureOf(const QString& card) const {
    const QWidget* found = m_desk->find(card);
    return found ? found->findChildren<QLabel*>().at(1)->text() : QString();
}

} // namespace shoal::testing
