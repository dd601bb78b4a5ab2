#include "app/picture/class_sheets.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void aHeaderRowIsNoStudent()
    {
        QCOMPARE(studentsIn("Name\nAna\n\n\"Lee, Bo\"\n"), QStringList({"Ana", "Lee, Bo"}));
        QCOMPARE(studentsIn("ID;First name;Surname;Class\n1;Ana;Ruiz;7B\n;;;\n"), QStringList{"Ana Ruiz"});
        QCOMPARE(studentsIn("Student,Email\n\"Lee, Bo\",bo@example.org\n"), QStringList{"Lee, Bo"});
        QCOMPARE(studentsIn("Lee, Bo\nNamel\n"), QStringList({"Lee, Bo", "Namel"}));
    }
};

MAZEWRIGHT_TEST(RosterTest)
#include "roster_test.moc"
