#pragma once

#include <QObject>
#include <QPointer>
#include <QStringList>
#include <QTimer>

namespace mazewright {

/// Has a screen reader say things. Orca 43 says nothing when a widget's name or description changes, and
/// Qt 6.4 has no announcements. It does speak a new child that reports the focus, so each message is one.
class Announcer : public QObject {
public:
    explicit Announcer(QWidget& board);

    /// What comes within a moment is said together, and a `status` replaces the one before it.
    void sayStatus(const QString& status);
    void sayNote(const QString& note);

private:
    void speak();

    QWidget& m_board;
    QString m_status;
    QStringList m_notes;
    QTimer m_soon;
    QPointer<QWidget> m_last;
};

} // namespace mazewright
