#include "tests/app/window_driver.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QCursor>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMimeData>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void pasteNothingAndThenSomething(QPlainTextEdit& edit)
{
    const QString before = edit.toPlainText();
    // This is what a fresh X server offers: data without any format.
    QGuiApplication::clipboard()->setMimeData(new QMimeData);
    QTest::keyClick(&edit, Qt::Key_V, Qt::ControlModifier);
    QTest::keyClick(&edit, Qt::Key_Insert, Qt::ShiftModifier);
    QTest::mouseClick(edit.viewport(), Qt::MiddleButton);
    QCOMPARE(edit.toPlainText(), before);

    QGuiApplication::clipboard()->setText("#");
    QTest::keyClick(&edit, Qt::Key_V, Qt::ControlModifier);
    QCOMPARE_GT(edit.toPlainText().count('#'), before.count('#'));
}

/// Counts the timer events of a text edit, which are those that scroll it during a drag.
class ScrollTicks : public QObject {
public:
    explicit ScrollTicks(QPlainTextEdit& edit) { edit.installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        count += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

} // namespace

class TextEditsTest : public QObject {
    Q_OBJECT

private slots:
    void pastingNothingChangesNothing()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2");
        pasteNothingAndThenSomething(app.find<QPlainTextEdit>("text-pane"));
        app.keys("Ctrl+Z Ctrl+4");
        pasteNothingAndThenSomething(app.find<QPlainTextEdit>("code-editor"));

        app.onDialog([](QDialog& dialog) {
            pasteNothingAndThenSomething(*dialog.findChild<QPlainTextEdit*>());
            dialog.reject();
        });
        QInputDialog::getMultiLineText(&app.window, "One of Qt's own dialogs", "Text:");
    }

    void aDialogEndsADragOutOfTheText()
    {
        WindowDriver app;
        app.keys("Ctrl+4");
        auto& editor = app.find<QPlainTextEdit>("code-editor");
        QWidget* viewport = editor.viewport();
        const QPoint outside(viewport->width() + 300, viewport->height() + 300);
        ScrollTicks ticks(editor);
        QCursor::setPos(viewport->mapToGlobal(outside));
        QTest::mousePress(viewport, Qt::LeftButton, {}, {5, 5});
        QMouseEvent move(QEvent::MouseMove, outside, viewport->mapToGlobal(outside), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(viewport, &move);
        QTRY_VERIFY(ticks.count > 1);

        app.onDialog([](QDialog& dialog) { dialog.reject(); });
        app.keys("Ctrl+O");
        ticks.count = 0;
        for (int round = 0; round < 10; ++round) {
            QCoreApplication::processEvents();
        }
        QCOMPARE(ticks.count, 0);
        QVERIFY(editor.textCursor().hasSelection());
        QTest::mouseRelease(viewport, Qt::LeftButton);
    }
};

MAZEWRIGHT_TEST(TextEditsTest)
#include "text_edits_test.moc"
