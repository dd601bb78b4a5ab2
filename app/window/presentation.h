#pragma once

#include <QObject>
#include <Qt>

class QLabel;
class QMainWindow;
class QAction;
class QWidget;
class QEvent;

namespace mazewright {

/// The window for a projector: full screen, large type, no tool bars, and a strip that shows each key press.
class Presentation : public QObject {
    Q_OBJECT

public:
    explicit Presentation(QMainWindow& window);

    QAction* toggle() const { return m_toggle; }
    /// The caller gives it a place in the window.
    QWidget* strip() const { return m_strip; }
    /// The status bar is hidden, so the strip takes its notes.
    void showNote(const QString& message);

signals:
    /// How much larger than usual the type now is: 1 once it is over.
    void scaleChanged(qreal scale);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setOn(bool on);
    void showKey(const QString& name);

    QMainWindow& m_window;
    QAction* m_toggle;
    QWidget* m_strip;
    QList<QLabel*> m_keys;
    QLabel* m_note;
    Qt::WindowStates m_stateBefore;
};

} // namespace mazewright
