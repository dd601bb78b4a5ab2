#pragma once

#include "app/board/board.h"
#include "app/window/main_window.h"
#include "tests/support/test_main.h"

#include <QAction>
#include <QDeadlineTimer>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace mazewright::test {

/// The real window on a first start, with the hands and eyes of a user.
class WindowDriver {
public:
    /// Opens a file with these lines, if any are given.
    explicit WindowDriver(const QString& rows = {});
    /// A later start by the same user, who gives no map.
    explicit WindowDriver(const QDir& data);
    ~WindowDriver();

    template <typename Widget>
    Widget& find(const QString& name) const
    {
        auto* found = window.findChild<Widget*>(name);
        if (!found) {
            failTest("The window has no " + name);
        }
        return *found;
    }
    QAction& action(const QString& name) const { return find<QAction>(name); }
    Board& board() const { return find<Board>("board"); }
    const Draft& draft() { return workspace.document().draft(); }
    QString mapPath() const { return folder.filePath("my map.maze"); }
    QString recoveryFolder() const { return folder.filePath("mazewright/recovery"); }
    QString dataFolder() const { return m_dataFolder.isEmpty() ? folder.filePath("data") : m_dataFolder; }
    QString bestsPath() const { return dataFolder() + "/bests.json"; }

    /// Such as "Right Shift+Down Ctrl+Z". They go wherever the focus is. "@fog" chooses the action of that
    /// name.
    void keys(const QString& names);
    void click(const QString& buttonName);
    void clickRow(const QString& viewName, int row);
    /// The row that begins with this text.
    int problemRow(const QString& text) const;
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(Cell cell);
    void release();
    /// A press on the first cell, one event for each of the others, and a release.
    void stroke(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton);

    /// Says what to do with the next dialog. One that nobody expects fails the test.
    void onDialog(std::function<void(QDialog&)> answer);
    void answer(QMessageBox::StandardButton button);
    void chooseFile(const QString& path);
    /// For the message boxes that have no answer of their own. Any other dialog is then closed.
    std::optional<QMessageBox::StandardButton> standingAnswer;
    bool expectsProgress = false;
    /// For a test that deals with every dialog itself.
    void leaveDialogsAlone() { m_dialogWatch.stop(); }
    /// The text of the last message box.
    QString lastQuestion;

    /// The middle part of the title.
    QString state() const;
    QString message() const;
    QString statusBar() const;
    QString label(const QString& name) const;
    QStringList column(const QString& viewName, int index) const;
    /// The cells that the board marks in that role. An area gives its first and its last.
    std::vector<Cell> marked(MarkRole role) const;

    /// From the list in Learn, counted from one.
    void openLesson(int number);
    /// Goes to the second page of Rewards.
    void goToLearner();
    /// Answers the next Export dialog: it chooses the format, lets `choose` set the rest, and saves to
    /// `path`.
    void exportAs(const QString& format, const QString& path,
                  const std::function<void(QDialog&)>& choose = {});

    /// Plays a best route with the keys.
    void win();

private:
    QString m_dataFolder;

public:
    QTemporaryDir folder;
    QSettings settings;
    /// The only clock that the workspace has.
    std::chrono::milliseconds now{};
    Workspace workspace;
    MainWindow window;

private:
    WindowDriver(const QString& rows, QString data);
    void sendMouse(QEvent::Type type, Qt::MouseButton button);
    void answerDialog();
    void activate();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
    QDeadlineTimer m_answerTimeout;
    Cell m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace mazewright::test
