#include "tests/app/window_driver.h"

#include "app/widgets/banner.h"
#include "core/analysis/routes/solution.h"
#include "tests/support/maps.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QStatusBar>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace mazewright::test {

WindowDriver::WindowDriver(const QString& rows) : WindowDriver(rows, {}) {}

WindowDriver::WindowDriver(const QDir& data) : WindowDriver({}, data.path())
{
    window.reopenLastGame();
}

WindowDriver::WindowDriver(const QString& rows, QString data)
    : m_dataFolder(std::move(data)),
      settings(folder.filePath("settings.ini"), QSettings::IniFormat),
      workspace(
          dataFolder(), [this] { return now; }, 1),
      window(workspace, settings, recoveryFolder())
{
    m_dialogWatch.callOnTimeout([this] { answerDialog(); });
    m_dialogWatch.start(5);
    window.show();
    if (!rows.isEmpty()) {
        window.open(MapSource(writeFile(mapPath(), QByteArray::fromStdString(draftOf(rows).toText()))));
    }
    activate();
}

WindowDriver::~WindowDriver()
{
    if (!m_answers.empty()) {
        QTest::qFail("A dialog was expected, but did not come", __FILE__, __LINE__);
    }
}

// With no window manager, nothing hands the focus back after a dialog.
void WindowDriver::activate()
{
    if (!window.isActiveWindow() && window.isVisible()) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    QCoreApplication::processEvents();
}

void WindowDriver::keys(const QString& names)
{
    for (const QString& name : names.split(' ')) {
        activate();
        if (name.startsWith('@')) {
            action(name.mid(1)).trigger();
            continue;
        }
        const QKeyCombination key = QKeySequence(name)[0];
        // A press in the same millisecond as its last release would count as a repeat.
        QTest::qSleep(2);
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void WindowDriver::win()
{
    for (const Action action : bestRoute(*workspace.game().maze())) {
        keys(QKeySequence(arrowKey(directionOf(action))).toString());
    }
}

void WindowDriver::openLesson(int number)
{
    keys("Ctrl+Shift+L");
    clickRow("lesson-list", number - 1);
}

void WindowDriver::goToLearner()
{
    keys("F3");
    auto& tabs = find<QTabBar>("rewards-pages");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
}

void WindowDriver::exportAs(const QString& format, const QString& path,
                            const std::function<void(QDialog&)>& choose)
{
    onDialog([format, choose](QDialog& dialog) {
        auto* formats = dialog.findChild<QComboBox*>("export-format");
        formats->setCurrentText(format);
        QCOMPARE(formats->currentText(), format);
        auto* save = dialog.findChild<QPushButton*>("save-file");
        QTRY_VERIFY(save->isEnabled());
        if (choose) {
            choose(dialog);
        }
        QTimer::singleShot(0, save, &QPushButton::click);
    });
    chooseFile(path);
}

void WindowDriver::click(const QString& buttonName)
{
    activate();
    const auto& button = find<QAbstractButton>(buttonName + "-button");
    QVERIFY(button.isVisible());
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                      button.mapTo(&window, button.rect().center()));
}

void WindowDriver::clickRow(const QString& viewName, int row)
{
    activate();
    auto& view = find<QAbstractItemView>(viewName);
    view.scrollTo(view.model()->index(row, 0));
    const QPoint place = view.visualRect(view.model()->index(row, 0)).center();
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, view.viewport()->mapTo(&window, place));
}

int WindowDriver::problemRow(const QString& text) const
{
    const QStringList rows = column("problems", 0);
    const auto found = std::ranges::find_if(rows, [&](const QString& row) { return row.startsWith(text); });
    if (found == rows.end()) {
        failTest("No row begins with " + text + ": " + rows.join('|'));
    }
    return static_cast<int>(found - rows.begin());
}

void WindowDriver::sendMouse(QEvent::Type type, Qt::MouseButton button)
{
    QWidget* viewport = board().viewport();
    const QPointF place = board().centreOf(m_pointer);
    QMouseEvent event(type, place, viewport->mapToGlobal(place), button, m_held, {});
    QCoreApplication::sendEvent(viewport, &event);
}

void WindowDriver::press(Cell cell, Qt::MouseButton button)
{
    moveTo(cell);
    m_held = button;
    sendMouse(QEvent::MouseButtonPress, button);
}

void WindowDriver::moveTo(Cell cell)
{
    m_pointer = cell;
    sendMouse(QEvent::MouseMove, Qt::NoButton);
}

void WindowDriver::release()
{
    sendMouse(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton));
}

void WindowDriver::stroke(const std::vector<Cell>& cells, Qt::MouseButton button)
{
    press(cells.front(), button);
    for (const Cell cell : cells) {
        moveTo(cell);
    }
    release();
}

void WindowDriver::onDialog(std::function<void(QDialog&)> answer)
{
    m_answers.push_back(std::move(answer));
}

void WindowDriver::answer(QMessageBox::StandardButton button)
{
    onDialog([button](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); });
}

void WindowDriver::chooseFile(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void WindowDriver::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // Whether progress is shown depends on how busy the machine is.
    if (!dialog || (qobject_cast<QProgressDialog*>(dialog) && !expectsProgress)) {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        lastQuestion = box->text();
        QCOMPARE(box->textFormat(), Qt::PlainText);
    }
    // One that has its answer may stay open until its work is done.
    if (dialog->property("answered").toBool() && !m_answerTimeout.hasExpired()) {
        return;
    }
    if (m_answers.empty() && standingAnswer && qobject_cast<QMessageBox*>(dialog)) {
        answer(*standingAnswer);
    }
    if (m_answers.empty() && standingAnswer) {
        dialog->reject();
        return;
    }
    if (m_answers.empty()) {
        dialog->reject();
        QFAIL(qPrintable("Unexpected dialog: " + dialog->windowTitle() + ' ' + lastQuestion));
    }
    const auto next = std::move(m_answers.front());
    m_answers.pop_front();
    dialog->setProperty("answered", true);
    m_answerTimeout.setRemainingTime(std::chrono::seconds(30));
    // An exception may not pass through Qt's event loop. The test has been failed already.
    try {
        next(*dialog);
    } catch (const TestAbandoned&) {
        dialog->reject();
    }
}

QString WindowDriver::state() const
{
    return window.windowHandle()->title().section(" — ", 1, 1);
}

QString WindowDriver::message() const
{
    // Rewards has a banner on each of its pages.
    const QWidget* panel = window.activity().panel();
    const QList<Banner*> banners = panel->findChildren<Banner*>();
    const auto shown =
        std::ranges::find_if(banners, [&](const Banner* banner) { return banner->isVisibleTo(panel); });
    return (shown == banners.end() ? banners.first() : *shown)->message();
}

QString WindowDriver::label(const QString& name) const
{
    return find<QLabel>(name).text();
}

QString WindowDriver::statusBar() const
{
    return window.statusBar()->currentMessage();
}

QStringList WindowDriver::column(const QString& viewName, int index) const
{
    return columnOf(*find<QAbstractItemView>(viewName).model(), index);
}

std::vector<Cell> WindowDriver::marked(MarkRole role) const
{
    std::vector<Cell> cells;
    for (const Mark& mark : board().marks()) {
        std::visit(
            [&]<typename Kind>(const Kind& kind) {
                if (kind.role != role) {
                    return;
                }
                if constexpr (std::is_same_v<Kind, ArrowMark>) {
                    cells.push_back(kind.cell);
                } else if constexpr (std::is_same_v<Kind, RegionMark>) {
                    std::ranges::copy(kind.cells.first(kind.cells.count()), std::back_inserter(cells));
                } else if constexpr (std::is_same_v<Kind, AreaMark>) {
                    cells = {kind.area.topLeft(), {kind.area.bottom - 1, kind.area.right - 1}};
                } else if constexpr (std::is_same_v<Kind, CellsMark> || std::is_same_v<Kind, PathMark>) {
                    std::ranges::copy(kind.cells, std::back_inserter(cells));
                }
            },
            mark);
    }
    return cells;
}

} // namespace mazewright::test
