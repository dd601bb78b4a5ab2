#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QTest>
#include <QtEndian>

using namespace mazewright;
using namespace mazewright::test;

/// Legends, assigned symbols, openings and NumPy's arrays.
class SymbolsTest : public QObject {
    Q_OBJECT

    static QByteArray npyOf(const QByteArray& type, const QByteArray& shape, const QByteArray& hexData,
                            const QByteArray& byColumn = "False")
    {
        const QByteArray header =
            "{'descr': '" + type + "', 'fortran_order': " + byColumn + ", 'shape': (" + shape + "), }\n";
        return QByteArray("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' + header +
               QByteArray::fromHex(hexData);
    }

private slots:
    void theLegendsOfCoursesAreKnown()
    {
        QCOMPARE(readingOf("xxxx\nxs x\nx ex\n"), "####/#S.#/#.E#");
        QCOMPARE(readingOf("*****\n*S* *\n* * *\n*  E*\n*****\n"), "#####/#S#.#/#.#.#/#..E#/#####");
        QCOMPARE(readingOf("W0WWW\nW0W0W\nW0W0W\nW000W\nWWW0W\n"), "#S###/#.#.#/#.#.#/#...#/###E#");
        QCOMPARE(codesOf(readMap("S*..*\n.*...\n...*.\n*....\n..*.E\n")->report()), "unknown-symbol");
        QCOMPARE(readingOf("%%%%%%\n%P12.%\n%%%%%%\n"), "######/#S..E#/######");
        QCOMPARE(readingOf("111111\n1P0CE1\n111111\n"), "######/#S.*E#/######");
    }

    void aBorderOfTwosIsWall()
    {
        QCOMPARE(readingOf("2,0,2,2,2\n2,0,0,0,2\n2,2,2,0,2\n2,0,0,0,2\n2,0,2,2,2\n"),
                 "#S###/#...#/###.#/#...#/#E###");
    }

    void aListOfCoordinatesIsNoGrid()
    {
        VERIFY_CONTAINS(readingOf("0,4\n1,4\n2,7\n3,9\n5,1\n6,6\n7,2\n"), "unreadable");
    }

    void holesAndLettersCanBePieces()
    {
        for (const auto& [text, rows] :
             {std::pair("SFH\nHFG\n", "S.O/O.E"), std::pair("S.a.\n###A\nE...\n", "S.a./###A/E...")}) {
            QVERIFY2(readMap(text)->offersPieces, text);
            QCOMPARE(readMap(text, {.hasPieces = true})->draft, levelOf(rows));
        }
        QVERIFY(!readMap("SFF\nFFG\n")->offersPieces);
    }

    void twoOpeningsAreTheEndsUnlessTheFileIsBare()
    {
        const QByteArray rows = "#...###\n#.....#\n#####..\n#......\n#######\n";
        QCOMPARE(codesOf(readMap(rows)->report()), "no-start no-exit");
        QCOMPARE(readingOf("My first maze\n" + rows), "#.S.###/#.....#/#####.E/#....../#######");
        QCOMPARE(readingOf(QByteArray(rows).replace('#', 'X')), "#.S.###/#.....#/#####.E/#....../#######");
        QCOMPARE(readingOf("X.X.X\nX...X\nXX.XX\n"), "#.#.#/#...#/##.##");
        VERIFY_CONTAINS(readingOf(QByteArray(rows)
                                      .replace('#', '1')
                                      .replace('.', '0')
                                      .replace("1000111", "1100111")
                                      .replace("1000000", "0000001")
                                      .replace("1111100", "0111101")),
                        "ambiguous");
    }

    void assignedSymbolsComeFirstAndTheRestIsDetected()
    {
        const QByteArray matrix = "2,0,4\n1,0,4\n4,0,3\n";
        QCOMPARE(readingOf(matrix, assigning({"4=#", "1=#"})), "S.#/#.#/#.E");
        QCOMPARE(readingOf("2,1,4\n0,1,4\n4,1,3\n", assigning({"4=wall", "1=floor"})), "S.#/#.#/#.E");
        QCOMPARE(readingOf(matrix, assigning({"0=.", "4=#", "4=."})), "S../#../..E");
        QCOMPARE(readingOf("5 0 -1.0\n-1.0 0 9\n", assigning({"-1=#", "5=S", "9=E"})), "S.#/#.E");
        QCOMPARE(readingOf("open;rock\nopen;open\n", assigning({"open=.", "rock=#"})), ".#/..");
        QCOMPARE(readingOf("0,0,1\n1,0,0\n", assigning({"1=#", "0=."})), "S.#/#.E");
        QCOMPARE(readingOf("X,X,X\nS,,E\nX,X,X\n", assigning({"=."})), "###/S.E/###");
        QCOMPARE(readingOf("#=#\n@ G\n", assigning({"@=S", "==#"})), "###/S.E");
        QCOMPARE(readingOf("S#.E\n", assigning({"#=.", ".=#"})), "S.#E");
        QCOMPARE(readingOf("+-+-+\n|p G|\n+-+-+\n", assigning({"p=start"})), "#####/#S.E#/#####");
        QCOMPARE(readingOf("mazewright level 1\n\nS?E*\n", assigning({"?=."})), "S.E*");
        QVERIFY(!readMap("S?E\n", assigning({"?=."}))->mayOverwrite);
        QVERIFY(!Assignment::parse("4"));
        QVERIFY(!Assignment::parse("4=x"));
    }

    void onlyAForeignStrayNamesTheOption()
    {
        VERIFY_CONTAINS(remarksOn("2,0,4\n1,0,3\n"), "--as FROM=TO");
        VERIFY_CONTAINS(remarksOn("-1,-1,-1\n-1,0,-1\n-1,0,-1\n"), "--as FROM=TO gives a meaning to “-1”");
        QVERIFY(!remarksOn("-1,-1,-1\n-1,0,-1\n-1,0,-1\n").contains("ragged"));
        QVERIFY(!remarksOn("S.4\n#.E\n").contains("--as"));
    }

    void numPyArraysOfEachTypeAreRead()
    {
        const QString maze = "S.#/#.E";
        QCOMPARE(readingOf(npyOf("|b1", "2, 3", "010100 000101")), maze);
        QCOMPARE(readingOf(npyOf("|u1", "2, 3", "0001 0000 0100", "True")), maze);
        QCOMPARE(readingOf(npyOf(">i2", "2, 3", "0000 0000 ffff ffff 0000 0000"), assigning({"-1=#"})), maze);
        QCOMPARE(readingOf(npyOf("<f2", "2, 3", "0000 0000 003c 003c 0000 0000")), maze);
        QCOMPARE(readingOf(npyOf("<f4", "1, 3", "00000040 0000803f 00004040"), {.wall = 0}), "S.E");
        QCOMPARE(readingOf(npyOf(">f8", "1, 2", "4000000000000000 4008000000000000")), "SE");
        QCOMPARE(readingOf(npyOf("<U1", "1, 3", "53000000 20000000 45000000")), "S.E");
    }

    void otherArraysAreRefused()
    {
        VERIFY_CONTAINS(readingOf(npyOf("|O", "2, 3", "8002")), "pickled");
        VERIFY_CONTAINS(readingOf(npyOf("|u1", "1, 1, 2", "0001")), "two dimensions");
        VERIFY_CONTAINS(readingOf(npyOf("|u1", "2, 3", "0001")), "cut short");
        VERIFY_CONTAINS(readingOf(npyOf("<c16", "1, 1", "00")), "holds no numbers");
        VERIFY_CONTAINS(readingOf(npyOf("|u1", "99999999999999999999, 3", "00")), "too-large");
    }
};

MAZEWRIGHT_TEST(SymbolsTest)
#include "symbols_test.moc"
