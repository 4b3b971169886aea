#include "core/referee/tablebase.h"
#include "tests/support/compare.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace shoal::referee {

class TablebaseTest : public QObject {
    Q_OBJECT

private slots:
    void findingNoTablesIsAnError() {
        const QTemporaryDir folder;
        SHOAL_CONTAINS(testing::errorOf(Tablebase::open(folder.path())), "no Syzygy tables");
        SHOAL_CONTAINS(testing::errorOf(Tablebase::open("")), "no Syzygy tables");
        SHOAL_CONTAINS(testing::errorOf(Tablebase::open(folder.path() + ';' + folder.filePath("typo"))),
                       "no folder " + folder.filePath("typo"));
    }
};

SHOAL_SUITE(TablebaseTest);

} // namespace shoal::referee

#include "tablebase_test.moc"
