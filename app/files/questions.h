#pragma once

#include <QCoreApplication>
#include <QDateTime>

class QWidget;

namespace mazewright {

/// What is asked before work is lost, the same for every kind of document. `name` is that of the work.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    enum class Answer { Keep, Discard, NotNow };
    enum class Conflict { Overwrite, SaveAs, Cancel };

    static Answer save(QWidget& window, const QString& name);
    /// `extent` is such as "5×7".
    static Answer recover(QWidget& window, const QString& name, const QString& extent, const QDateTime& time);
    /// Whether to take what another program has written in place of unsaved changes.
    static bool reload(QWidget& window, const QString& name);
    /// What to do when Save finds that another program has changed the file.
    static Conflict overwrite(QWidget& window, const QString& name);
};

} // namespace mazewright
