#pragma once

#include <QProcess>

namespace mazewright {

/// Another program, in a process group of its own, so that whatever it starts can be ended with it.
class ChildProcess : public QProcess {
    Q_OBJECT

public:
    ChildProcess();
    ~ChildProcess() override;

    /// Before `start`: of the files that this process was handed, the program gets only the standard three.
    void withholdOpenFiles() { m_withholdsOpenFiles = true; }
    /// Kills the whole group, and waits for the program itself.
    void end();

    /// Makes an interrupt or a termination of this process kill the running child's group first.
    static void endWithThisProcess();
    /// Kills that group, and then this process by the signal.
    static void endWithSignal(int signalNumber);

private:
    qint64 m_group = 0;
    bool m_withholdsOpenFiles = false;
};

} // namespace mazewright
