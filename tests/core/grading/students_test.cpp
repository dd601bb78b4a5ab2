#include "core/grading/students.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// "Ana.answers=Ana B" is an answers file with that name in it. The result is such as "Ana B: Ana.answers,
/// ana.py".
QStringList rollOf(const QStringList& names)
{
    std::vector<HandIn> files;
    for (const QString& name : names) {
        HandIn& file = files.emplace_back(HandIn{.name = name.section('=', 0, 0)});
        if (name.contains('=')) {
            file.kind = HandIn::Kind::Answers;
            file.answers = Answers{.student = name.section('=', 1), .lesson = "Walls"};
        } else if (name.endsWith(".py")) {
            file.kind = HandIn::Kind::Program;
        }
    }
    QStringList roll;
    for (const HandIns::Student& student : studentsOf(files)) {
        QStringList own;
        for (const int place : student.files) {
            own << files[place].name;
        }
        roll << student.name + ": " + own.join(", ");
    }
    return roll;
}

} // namespace

class StudentsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameIsTheSameInAnySpelling()
    {
        QCOMPARE(rollOf({"x.answers=Élève Un", "eleve_un.py", "EleveUn.maze", "pupil10.py", "pupil2.py",
                         "Pupil 2.maze"}),
                 QStringList({"Élève Un: x.answers, eleve_un.py, EleveUn.maze",
                              "pupil2: pupil2.py, Pupil 2.maze", "pupil10: pupil10.py"}));
    }

    void aPartOfANameCountsOnlyWhereItIsClear()
    {
        QCOMPARE(rollOf({"1.answers=Red Fox", "2.answers=Grey Fox", "3.answers=Grey Owl",
                         "Red Fox - week 1.maze", "red.py", "grey.py"}),
                 QStringList({"grey: grey.py", "Grey Fox: 2.answers", "Grey Owl: 3.answers",
                              "Red Fox: 1.answers, Red Fox - week 1.maze, red.py"}));
        QCOMPARE(rollOf({"1.answers=Red", "red fox.py", "red.py"}),
                 QStringList({"Red: 1.answers, red.py", "red fox: red fox.py"}));
    }

    void noFileTakesThePlaceOfAnother()
    {
        QCOMPARE(rollOf({"1.answers=Red", "2.answers=red"}),
                 QStringList({"Red: 1.answers", "red (2.answers): 2.answers"}));
    }

    void aSubfolderIsAStudentsUnlessItHoldsEveryonesWork()
    {
        QCOMPARE(rollOf({"Red/main.py", "Red/a.answers=Someone", "Grey/walk.py"}),
                 QStringList({"Grey: Grey/walk.py", "Red: Red/main.py, Red/a.answers"}));
        QCOMPARE(rollOf({"Red/1.maze", "Red/2.maze", "Grey/1.maze", "Grey/2.maze"}),
                 QStringList({"Grey: Grey/1.maze, Grey/2.maze", "Red: Red/1.maze, Red/2.maze"}));
        QCOMPARE(rollOf({"code/red.py", "code/grey.py", "maps/red.maze", "maps/grey.maze"}),
                 QStringList({"grey: code/grey.py, maps/grey.maze", "red: code/red.py, maps/red.maze"}));
    }
};

MAZEWRIGHT_TEST(StudentsTest)
#include "students_test.moc"
