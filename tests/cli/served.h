#pragma once

#include "tests/cli/shell.h"
#include "tests/hub/rig.h"

#include <QRegularExpression>

namespace shoal::testing {

/// `shoal-cli serve` on a free port, with a record unless its path is empty.
struct Served {
    Shell shell;
    /// Empty if it has not started.
    QString address;

    explicit Served(const QString& record, const QString& preparation = {})
        : shell(preparation + "exec shoal-cli serve --listen 127.0.0.1:0 ${1:+--record \"$1\"}", {record}) {
        eventually([this] { return shell.messages().contains("Listening") || shell.process() == 0; });
        address = QRegularExpression("127.0.0.1:\\d+").match(QString(shell.messages())).captured();
    }

    quint16 port() const { return address.section(':', 1).toUShort(); }

    /// Gives the status.
    QByteArray post(std::span<const events::Event> events) const {
        const ScratchFile body(toNdjson(events));
        return Shell("curl -so /dev/null -w '%{http_code}' --data-binary @\"$1\" $2/api/livefeed",
                     {body.path(), address})
            .output();
    }
};

} // namespace shoal::testing
