#pragma once

#include "app/modes/code/code_editor.h"
#include "tests/app/window_driver.h"

#include <QComboBox>
#include <QEventLoop>
#include <QTest>

namespace mazewright::test {

/// The window in Code.
class CodeDriver : public WindowDriver {
public:
    explicit CodeDriver(const QString& rows = {}) : WindowDriver(rows) { keys("Ctrl+4"); }

    CodeEditor& editor() const { return find<CodeEditor>("code-editor"); }
    QString output() const { return find<QPlainTextEdit>("program-output").toPlainText(); }
    QString title() const { return window.windowHandle()->title().section(" — ", 0, 0); }
    Cell fox() const { return window.activity().boardContent().game->state().here.cell; }

    /// Key by key, so that the editor indents.
    void type(const QString& text)
    {
        for (const QChar each : text) {
            each == '\n' ? QTest::keyClick(&editor(), Qt::Key_Return)
                         : QTest::keyClick(&editor(), each.toLatin1());
        }
    }

    /// In place of all that is there.
    void paste(const QString& text) const
    {
        editor().selectAll();
        editor().insertPlainText(text);
    }

    void hurry() const
    {
        auto& pace = find<QComboBox>("program-pace");
        pace.setCurrentIndex(pace.count() - 1);
    }

    /// Until the program and its replay are over.
    void wait() const
    {
        // Not by QTRY, which sleeps between its rounds of events, and so between any two turns of a program.
        const QDeadlineTimer patience(60'000);
        QTimer tick;
        tick.start(20);
        while (action("stop-program").isEnabled() && !patience.hasExpired()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QVERIFY(!action("stop-program").isEnabled());
    }

    void run(const QString& program)
    {
        paste(program);
        hurry();
        keys("F5");
        wait();
    }
};

} // namespace mazewright::test
