#pragma once

#include "tests/fishnet/mimic.h"
#include "tests/support/fishnet_server.h"
#include "tests/support/soak.h"

namespace shoal::fishnet {

/// A server that makes up jobs for a worker with the `mimic` engine, checks every row, and often misbehaves.
/// Like pychess, it offers a job again that has had no result for long.
class Examiner {
public:
    struct Record {
        int offers = 0;
        /// Those that reached the server, in time or not.
        int results = 0;
        int aborts = 0;
        int abortsRefused = 0;
        bool isAnswered = false;
        /// Empty unless it was handed back.
        QString abortReason;
    };

    /// `onNewJob` is told the number of each job as it is made up.
    Examiner(int jobs, testing::Dice& dice, std::function<void(int)> onNewJob);

    std::string endpoint() const { return m_server.endpoint(); }
    bool isOver() const { return m_records.size() == m_jobs && m_open.empty(); }
    int settled() const { return static_cast<int>(m_records.size() - m_open.size()); }

    const QMap<QString, Record>& records() const { return m_records; }
    const QStringList& mistakes() const { return m_mistakes; }
    int rowsChecked() const { return m_rowsChecked; }
    const QMap<QString, int>& faults() const { return m_faults; }

private:
    using Request = testing::FishnetServer::Request;
    using Reply = testing::FishnetServer::Reply;

    struct Open {
        QJsonObject job;
        /// Of the start position.
        testing::Question question;
        QStringList moves;
        Instant offered;
    };

    std::optional<Reply> serve(const Request& request);
    Reply refusal();
    Reply spoilt(Reply reply);
    Reply answer(const Request& request);
    Reply offer();
    Open makeUp(const QString& id);
    /// Gives true if that is the whole result.
    bool check(const Open& open, const Request& request);

    int m_jobs;
    testing::Dice& m_dice;
    std::function<void(int)> m_onNewJob;
    std::map<QString, Open> m_open;
    QMap<QString, Record> m_records;
    QStringList m_mistakes;
    int m_rowsChecked = 0;
    QMap<QString, int> m_faults;
    testing::FishnetServer m_server;
    /// Where the redirects lead.
    testing::FishnetServer m_elsewhere;
};

} // namespace shoal::fishnet
