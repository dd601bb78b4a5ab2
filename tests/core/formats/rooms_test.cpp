#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

/// Walls that are stored room by room.
class RoomsTest : public QObject {
    Q_OBJECT

    struct Sample {
        Size rooms;
        Draft draft;

        Sample(Size size, std::uint64_t seed)
            : rooms(size),
              draft(generate({*findMazeKind("prim"), {2 * size.rows + 1, 2 * size.cols + 1}, seed})->draft)
        {
            draft = replaced(replaced(draft, symbols::Start, symbols::Floor), symbols::Exit, symbols::Floor);
        }

        int wall(int row, int col, Direction side) const
        {
            return draft.at(neighbour({2 * row + 1, 2 * col + 1}, side)) == symbols::Wall ? 1 : 0;
        }
        int bits(int row, int col) const
        {
            return wall(row, col, Direction::Up) + 2 * wall(row, col, Direction::Right) +
                   4 * wall(row, col, Direction::Down) + 8 * wall(row, col, Direction::Left);
        }
        Draft between(Cell start, Cell exit) const
        {
            return painted(painted(draft, {{2 * start.row + 1, 2 * start.col + 1}}, symbols::Start),
                           {{2 * exit.row + 1, 2 * exit.col + 1}}, symbols::Exit);
        }

        QByteArray hexadecimal() const
        {
            QByteArray text;
            for (int row = 0; row < rooms.rows; ++row) {
                for (int col = 0; col < rooms.cols; ++col) {
                    text += QByteArray::number(bits(row, col), 16);
                }
                text += '\n';
            }
            return text;
        }

        /// `line` words one room.
        QByteArray byColumn(const std::function<QString(int, int)>& line) const
        {
            QByteArray text;
            for (int col = 0; col < rooms.cols; ++col) {
                for (int row = rooms.rows - 1; row >= 0; --row) {
                    text += line(row, col).toLatin1();
                }
            }
            return text;
        }

        QByteArray pyamaze() const
        {
            using enum Direction;
            return "  cell  ,E,W,N,S\n" + byColumn([this](int row, int col) {
                       return QString::asprintf("\"(%d, %d)\",%d,%d,%d,%d\n", row + 1, col + 1,
                                                1 - wall(row, col, Right), 1 - wall(row, col, Left),
                                                1 - wall(row, col, Up), 1 - wall(row, col, Down));
                   });
        }

        QByteArray num() const
        {
            using enum Direction;
            return byColumn([this](int row, int col) {
                return QString::asprintf("%d %d %d %d %d %d\n", col, rooms.rows - 1 - row, wall(row, col, Up),
                                         wall(row, col, Right), wall(row, col, Down), wall(row, col, Left));
            });
        }
    };

private slots:
    void everyLayoutReadsBack()
    {
        std::mt19937 random(19);
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            const Sample sample({between(random, 2, 9), between(random, 2, 9)}, seed);
            const Cell last{sample.rooms.rows - 1, sample.rooms.cols - 1};
            QCOMPARE(readMap(sample.hexadecimal())->draft, sample.between({}, last));
            QCOMPARE(readMap(sample.hexadecimal().toUpper() + "\n1,0\n0,1\nSW\n")->draft,
                     sample.between({0, 1}, {1, 0}));
            QCOMPARE(readMap(sample.pyamaze())->draft, sample.between(last, {}));
            QCOMPARE(readMap("sep=;\r\n" + sample.pyamaze().replace(",", ";").replace("\n", "\r\n"))->draft,
                     sample.between(last, {}));
            const Draft mouse = readMap(sample.num())->draft;
            QCOMPARE(replaced(replaced(mouse, symbols::Start, symbols::Floor), symbols::Exit, symbols::Floor),
                     sample.draft);
            QCOMPARE(mouse.at({2 * last.row + 1, 1}), symbols::Start);
        }
    }

    void theOrderOfBitsInATableIsFoundFromItsWalls()
    {
        std::mt19937 random(20);
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            const Sample sample({between(random, 3, 9), between(random, 3, 9)}, seed);
            std::array bits{1, 2, 4, 8};
            std::ranges::shuffle(bits, random);
            const int set = between(random, 0, 1);
            if (set == 0 && bits == std::array{8, 1, 2, 4}) {
                continue; // that one is stored by column
            }
            QByteArray text = "My maze\n";
            for (int row = 0; row < sample.rooms.rows; ++row) {
                for (int col = 0; col < sample.rooms.cols; ++col) {
                    int number = 0;
                    for (int side = 0; side < 4; ++side) {
                        number += (sample.bits(row, col) >> side & 1) == set ? bits[side] : 0;
                    }
                    text += QByteArray::number(number) + (col + 1 < sample.rooms.cols ? ", " : "\n");
                }
            }
            const ReadResult map = readMap(text);
            QVERIFY2(map, text);
            QCOMPARE(map->draft, sample.between({}, {sample.rooms.rows - 1, sample.rooms.cols - 1}));
        }
    }

    void aTableMayBeSavedAsFloats()
    {
        QCOMPARE(readingOf("9.0e+00 5.0e+00 3.0e+00\n1.0e+01 9.0e+00 6.0e+00\n1.2e+01 4.0e+00 7.0e+00\n"),
                 "#######/#S....#/#.###.#/#.#...#/#.#.###/#....E#/#######");
    }

    void aTableByColumnIsAMicromouseMaze()
    {
        const Sample sample({6, 6}, 4);
        const QByteArray table = sample.byColumn([&](int row, int col) {
            return QString::number(15 - sample.bits(row, col)) + (row == 0 ? '\n' : ',');
        });
        QCOMPARE(readMap("6\n" + table)->draft, readMap(sample.num())->draft);
    }

    void pyamazeGoesByItsHeadings()
    {
        QCOMPARE(readingOf("S,note,w,cell,E,N\n0,a,0,\"(1, 1)\",1.0e0,0\n0,b,1,\"(1, 2)\",0,0\n"),
                 "#####/#E.S#/#####");
    }

    void theBinaryFormIsTheSameAsTheList()
    {
        const Sample sample({16, 16}, 3);
        const QByteArray maz =
            sample.byColumn([&](int row, int col) { return QString(QChar(sample.bits(row, col))); });
        QCOMPARE(readMap(maz)->draft, readMap(sample.num())->draft);
        QVERIFY(Area::spanning({15, 15}, {17, 17}).contains(*readMap(maz)->report().exit));
    }

    void theNearestRoomOfAGoalIsTheExit()
    {
        const QByteArray drawing = "o-o-o-o\n|S|G G|\no o-o o\n|     |\no-o-o-o\n";
        QCOMPARE(readingOf(drawing), "#######/#S#..E#/#.###.#/#.....#/#######");
        VERIFY_CONTAINS(remarksOn(drawing), "the nearest of the goal's 2 rooms");
    }

    void aDamagedFileIsNotGuessedAt()
    {
        const Sample sample({6, 6}, 1);
        QByteArray hexadecimal = sample.hexadecimal();
        VERIFY_CONTAINS(readingOf(hexadecimal + "\n0,0\n6,0\n"), "line 9 names a room outside");
        VERIFY_CONTAINS(readingOf(hexadecimal.chopped(3)), "cut short");
        hexadecimal.replace(8, 1, QByteArray::number(sample.bits(1, 1) ^ 2, 16));
        VERIFY_CONTAINS(readingOf(hexadecimal), "the rooms (2, 2) and (2, 3)");
        VERIFY_CONTAINS(readingOf(sample.pyamaze().chopped(17)), "cut short: it lists only 35 of 6×6 rooms");
        VERIFY_CONTAINS(readingOf(sample.num().chopped(4)), "line 36 is not a room");
        VERIFY_CONTAINS(readingOf("cell,E,W,N,S\n\"(2000000000, 9)\",0,0,0,0\n"), "too-large");
    }

    void aMatrixIsNotTakenForRooms()
    {
        QCOMPARE(readingOf("111\n001\n001\n"), "S../##./##E");
        QCOMPARE(readingOf("0 0 1 1 1 1\n0 1 0 0 0 1\n1 0 0 0 0 1\n1 1 1 1 0 0\n"),
                 "S.####/.#...#/#....#/####.E");
    }
};

MAZEWRIGHT_TEST(RoomsTest)
#include "rooms_test.moc"
