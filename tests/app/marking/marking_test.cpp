#include "core/runner/sandbox.h"
#include "tests/app/modes/code/code_driver.h"
#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// A class's folder, and a task of two mazes that stands in the gallery.
class MarkingDriver : public CodeDriver {
public:
    MarkingDriver()
    {
        writeFile(m_task.filePath("1.maze"), "S.E");
        writeFile(m_task.filePath("2.maze"), "S.\n#E");
        writeFile(m_task.filePath("mazewright.set"),
                  json("{'version': 1, 'title': 'Two', 'note': 'Arrive.'}").toJson());
        settings.setValue("gallery/folders", QStringList{m_task.path()});
    }

    QString handIn(const QString& name, const QByteArray& content) const
    {
        return writeFile(m_handedIn.filePath(name), content);
    }

    void mark()
    {
        chooseFile(m_handedIn.path());
        action("mark").trigger();
    }

    void waitForMarks() const { QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("export").isEnabled(), 60'000); }

    void choose(int row, int column) const
    {
        auto& table = find<QTableView>("marks");
        table.setCurrentIndex(table.model()->index(row, column));
    }

    void openCell(int row, int column)
    {
        choose(row, column);
        QTest::keyClick(&find<QTableView>("marks"), Qt::Key_Return);
    }

private:
    QTemporaryDir m_task;
    /// Not in /tmp, where the sandbox would hide everything anyway.
    QTemporaryDir m_handedIn{QCoreApplication::applicationDirPath() + "/marked-XXXXXX"};
};

const QByteArray RightThenDown =
    "from fox import *\nwhile not at_exit():\n    down() if wall_ahead() else right()\n";

QByteArray answersOf(const QByteArray& student, const QByteArray& cost)
{
    return json("{'version': 1, 'student': '" + student +
                "', 'lesson': 'A* and mud', 'answers': [{'step': 1, 'given': '" + cost + "'}]}")
        .toJson();
}

bool canConfine()
{
    return Sandbox::whyUnavailable().isEmpty();
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void mapsAreMarkedAgainstConditions()
    {
        MarkingDriver app;
        for (const auto& [name, text] : {std::pair("a.maze", "S.E"),
                                         {"b.maze", "S.\n.E"},
                                         {"c.maze", "S.E"},
                                         {"d.maze", "S#E"},
                                         {"e.odt", "x"}}) {
            app.handIn(name, text);
        }
        app.mark();
        app.find<QPushButton>("add-condition").click();
        app.find<QDoubleSpinBox>("required").setValue(2);
        app.waitForMarks();
        QCOMPARE(app.column("marks", 1), QStringList({"1", "2", "1", "0"}));
        QCOMPARE(app.column("marks", 4), QStringList({"✗ 1", "✓", "✗ 1", "✗"}));
        QCOMPARE(app.column("marks", 5), QStringList({"", "", "The map is the same as a.maze.", ""}));
        VERIFY_CONTAINS(app.label("summary"), "Skipped: e.odt.");
        app.choose(0, 4);
        QCOMPARE(app.label("mark-detail"), "The map needs rows ≥ 2, and has 1.");

        app.openCell(3, 3);
        QCOMPARE(app.workspace.mode(), Mode::Edit);
        QCOMPARE(app.draft(), draftOf("S#E"));
        QVERIFY(!app.find<QTableView>("marks").isVisible());
        app.click("back-to-marks");
        QVERIFY(app.find<QTableView>("marks").isVisible());
    }

    void strictMarkingOpensAMapAsItWasTyped()
    {
        MarkingDriver app;
        app.handIn("broken.png", "\x89PNG");
        app.handIn("lower.txt", "s..e\n");
        app.mark();
        app.waitForMarks();
        QCOMPARE(app.column("marks", 1), QStringList({"0", "1"}));
        app.find<QCheckBox>("strict").click();
        app.waitForMarks();
        QCOMPARE(app.column("marks", 1), QStringList({"0", "0"}));
        app.openCell(1, 3);
        QCOMPARE(app.draft().toText(), "s..e\n");
    }

    void everyKindOfWorkAddsToOneTotal()
    {
        if (!canConfine()) {
            QSKIP("bubblewrap does not work here.");
        }
        MarkingDriver app;
        app.handIn("x.answers", answersOf("=One", "11"));
        app.handIn("y.answers", answersOf("Two", "3"));
        app.handIn("one.maze", "S.E");
        app.handIn("one.py", "\xEF\xBB\xBF" + QByteArray(RightThenDown).replace("\n", "\r\n"));
        app.handIn("TWO.PY", "from fox import *\nright()\nright()\n");
        app.handIn("three.py", "from fox import *\nwhile True\n");
        app.mark();
        app.waitForMarks();
        const QString csv = app.folder.filePath("marks.csv");
        app.chooseFile(csv);
        app.find<QPushButton>("export").click();
        const QStringList lines = QString(contentOf(csv)).remove('\r').trimmed().split('\n');
        VERIFY_CONTAINS(lines[0], "Student,Total,Out of,Map: points,A* and mud: points,Program: points,Map: "
                                  "valid,A* and mud: step 1,");
        QCOMPARE(lines.sliced(1),
                 QStringList({"'=One,4,8,1,1,2,✓,✓,,,,,✓ 2 moves,✓ 2 moves,,\"x.answers, one.maze, one.py\"",
                              "three,0,8,0,0,0,,,,,,,✗ Error on line 2,✗ Error on line 2,,three.py",
                              "Two,1,8,0,0,1,,✗ 3,,,,,✓ 2 moves,✗ Not there yet,,\"y.answers, TWO.PY\""}));

        app.openCell(2, 7);
        QCOMPARE(app.label("lesson-student"), "As answered by Two");
        QCOMPARE(app.label("prompt"), "After Right, Right, Right: What has the walk cost in all?");
        VERIFY_CONTAINS(app.message(), "5 + 5 + 1 = 11");
        QVERIFY(!QFile::exists(app.dataFolder() + "/lessons.json"));

        app.click("back-to-marks");
        app.openCell(2, 13);
        QCOMPARE(app.draft(), draftOf("S./#E"));
        QCOMPARE(app.editor().toPlainText(), "from fox import *\nright()\nright()\n");
        app.wait();
        QCOMPARE(app.state(), "Not there yet");
    }

    void aProgramIsConfinedInMarkingAndWhenTheTeacherRunsItAgain()
    {
        if (!canConfine()) {
            QSKIP("bubblewrap does not work here.");
        }
        MarkingDriver app;
        const QString other = app.handIn("a.py", RightThenDown);
        app.handIn("b.py",
                   "import os\nprint('sees', os.path.exists('" + other.toUtf8() + "'))\n" + RightThenDown);
        app.mark();
        app.waitForMarks();
        app.openCell(1, 3);
        app.wait();
        QCOMPARE(app.output(), "sees False\n");
        app.action("start-program").trigger();
        app.wait();
        QCOMPARE(app.state(), "Won in 2 moves");
        QCOMPARE(app.output(), "sees False\n");
    }

    void withoutASandboxNoProgramIsRun()
    {
        MarkingDriver app;
        app.handIn("a.py", RightThenDown);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", app.folder.path().toUtf8());
        app.mark();
        app.waitForMarks();
        VERIFY_CONTAINS(app.label("task-advice"), "bubblewrap is not installed");
        QCOMPARE(app.column("marks", 3), QStringList{"The program has not been run."});
    }

    void cancellingKeepsWhatHasBeenMarked()
    {
        if (!canConfine()) {
            QSKIP("bubblewrap does not work here.");
        }
        MarkingDriver app;
        app.handIn("a.py", RightThenDown);
        app.handIn("b.py", "from fox import *\nimport time\ntime.sleep(100)\n");
        app.mark();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("summary"), "Marking… 2 of 4", 60'000);
        app.find<QPushButton>("cancel-marking").click();
        app.waitForMarks();
        QCOMPARE(app.column("marks", 1), QStringList({"2", "0 + ?"}));
        QCOMPARE(app.column("marks", 3), QStringList({"✓ 2 moves", "?"}));
        QCOMPARE(app.column("marks", 5), QStringList({"", "2 not marked."}));
    }

    void aTaskIsSetAndTriedWithoutAFileBeingWrittenByHand()
    {
        CodeDriver app;
        const QString folder = app.folder.filePath("task");
        app.onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("new-set-title")->setText("Week 1");
            dialog.findChild<QPlainTextEdit*>("new-set-task")->setPlainText("<b>Arrive.\nThen stop.");
            dialog.findChild<QLineEdit*>("folder")->setText(folder);
            QTimer::singleShot(0, dialog.findChild<QPushButton*>("make"), &QPushButton::click);
        });
        app.onDialog([](QDialog& gallery) { gallery.accept(); });
        app.keys("Ctrl+1 @new-task");
        QCOMPARE(app.workspace.mode(), Mode::Code);
        QTRY_COMPARE(app.find<QTextEdit>("statement").toPlainText(), "Task: Week 1\n<b>Arrive.\nThen stop.");
        app.hurry();
        app.keys("@starter-7 Ctrl+T");
        app.wait();
        VERIFY_CONTAINS(app.window.activity().boardContent().announcement, "Won 5 of 5");
        app.clickRow("trial", 3);
        QVERIFY(app.workspace.document().origin().name.startsWith("04-"));
        app.wait();
        VERIFY_CONTAINS(app.message(), "a perfect route");

        app.window.open(MapSource::builtin("five-by-seven"));
        QVERIFY(!app.find<QTextEdit>("statement").isVisible());
        QCOMPARE(app.action("try-mazes").text(), "Try on 20 &Mazes");
    }
};

MAZEWRIGHT_TEST(MarkingTest)
#include "marking_test.moc"
