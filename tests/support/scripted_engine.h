#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace shoal::testing {

/// A UCI engine that does as a test says. Each process that runs `program()` follows the same rules and adds to the
/// same transcript.
///
/// Left alone, it answers as Fairy-Stockfish does, but plays every variant by the rules of chess. It plays the first
/// legal move, and scores a position with the number of moves that led to it.
class ScriptedEngine {
public:
    /// Replaces the usual answer to a command. The first rule that fits is taken.
    struct Rule {
        /// The start of the command, or `start` for the start of the process.
        QString on;
        /// Each is one of:
        ///   say TEXT    prints a line             usual       gives the usual answer
        ///   sleep MS    pauses                    think       waits for `release()` or the next command
        ///   exit N      exits with that status    raise N     dies of that signal
        ///   hang        reads and says no more    flood TEXT  prints the text for ever; `\n` ends a line
        ///   close N     closes that descriptor    mutter TEXT writes to standard error, with no line end
        QStringList actions;
        /// Only if the last `position` command, or the last `setoption` of some option, ends with this.
        QString when;
        /// Only the first time that it fits, in any process.
        bool once = false;
    };

    struct Line {
        qint64 process = 0;
        bool heard = false;
        QString text;
    };

    explicit ScriptedEngine(std::initializer_list<Rule> rules = {});

    /// The path of an executable that needs no arguments.
    QString program() const { return m_folder.filePath("engine"); }
    /// Ends `think`, now and from now on.
    void release() const;

    QList<Line> transcript() const;
    /// The commands that start with `prefix`, in order.
    QStringList heard(const QString& prefix = "") const;
    /// The id of each process that has started.
    QList<qint64> processes() const;

private:
    QTemporaryDir m_folder;
};

/// False also for a process that has died but not been reaped.
bool isRunning(qint64 process);

} // namespace shoal::testing
