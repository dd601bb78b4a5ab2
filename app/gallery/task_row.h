#pragma once

#include "core/files/map_set.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mazewright {

/// A set's note, which makes it a programming task, and the button that writes it.
class TaskRow : public QWidget {
    Q_OBJECT

public:
    TaskRow();

    void present(const TitledSet& set);

signals:
    /// An empty one makes it an ordinary set again.
    void noteWritten(const QString& note);

private:
    void write();

    QString m_note;
    QLabel* m_text;
    QPushButton* m_write;
};

} // namespace mazewright
