#include "core/formats/decode.h"
#include "core/formats/format_table.h"
#include "core/formats/image.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

/// A file that can be read in more than one way gets a question, and no verdict.
class AmbiguityTest : public QObject {
    Q_OBJECT

    static QByteArray textOf(const QString& lines) { return QString(lines).replace('/', '\n').toUtf8(); }

    static QByteArray pngOf(const QImage& image)
    {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

private slots:
    void isAskedOrRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* text, const char* result) {
            QTest::newRow(name) << text << result;
        };
        row("walled in", "1111111/1201031/1111111", "#######/#S.#.E#/#######");
        row("a marker in the border", "02000/01110/00030", "#S###/#...#/###E#");
        row("a marker in a corner", "21111/10031/11111", "--wall 1 | --wall 0");
        row("a way round", "000000/020000/001000/000030/000000", "--wall 0 | --wall 1");
        row("no border", "2010/0010/0003", "--wall 1 | --wall 0");
        row("one value between the ends", "2,1,1,3", "--wall 1 | --wall 0");
        row("a border of its own", "WWWWW/WS__W/W_WEW/WWWWW", "#####/#S..#/#.#E#/#####");
        row("a key", "WWWWW/W@__W/W_WKW/WWWWW", "--as @=S --as K=E | --as @=E --as K=S");
        row("one unknown end", "WWWWW/WS__W/W_WKW/WWWWW", "--as K=E");
        row("a slip of the finger", "#####/#S#.#/#.#.#/#..W#/#####", "#####/#S#.#/#.#.#/#..W#/#####");
        row("either could be wall", "Sjkjk/jjkjj/kjjjE", "--as k=# --as j=. | --as k=. --as j=#");
        row("two questions", "5010/0011/0009",
            "--wall 1 --as 5=S --as 9=E | --wall 0 --as 5=S --as 9=E | --wall 1 --as 5=E --as 9=S | --wall 0 "
            "--as 5=E --as 9=S");
        row("code after it", "m = [[0,0,1],[1,0,1],[1,0,0]]/start = (2, 1)",
            "--wall 1 --start 1,1 --exit 3,3 | --wall 0 --start 1,1 --exit 3,3");
        row("code before it", "goal = 2, 1/m = [[0,0,1],[1,0,1],[1,0,0]]",
            "--wall 1 --start 1,1 --exit 3,3 | --wall 0 --start 1,1 --exit 3,3");
        row("a start in JSON", R"({"start": [2, 1], "grid": [[0,0,1],[1,0,1],[1,0,0]]})",
            "--wall 1 --start 1,1 --exit 3,3 | --wall 0 --start 1,1 --exit 3,3");
        row("only imports",
            "from a import (b,/c)/# f(x)/m = np.array([[0,0,1],[1,0,1],[1,0,0]], dtype=float)",
            "S.#/#.#/#.E");
        row("code and two openings", "m = ['#.#', '#.#', '#.#']/play(m)", "#S#/#.#/#E#");
        row("empty fields", ",#,,/S,#,E,/,,,", ".#../S#E./....");
        row("empty fields in a margin", ",,,/#,#,#,#/#,S,,#/#,,E,#/#,#,#,#/,,,", "####/#S.#/#.E#/####");
        row("empty fields and own symbols", ",M,,,/,M,,M,/S,,,M,E/,M,,,", "--as M=#");
    }

    void isAskedOrRead()
    {
        QFETCH(QString, text);
        const QStringList offered = readingsOffered(textOf(text));
        QTEST(offered.isEmpty() ? readingOf(textOf(text)) : offered.join(" | "), "result");
    }

    void givenEndsCountAsMarkers()
    {
        const QByteArray open = textOf("0010/0010/0000");
        QCOMPARE(readingOf(open), "S.#./..#./...E");
        QCOMPARE(readingsOffered(open, {.start = at(1, 2), .exit = at(1, 4)}),
                 QStringList({"--wall 1", "--wall 0"}));
        QCOMPARE(readingOf(textOf("10111/10101/11101"), {.start = at(1, 2), .exit = at(3, 4)}),
                 "#S###/#.#.#/###E#");
    }

    void theTrueReadingOfAMatrixIsAlwaysOffered()
    {
        std::mt19937 random(22);
        for (int round = 0; round < 300; ++round) {
            const Draft draft = randomMap(random, 8);
            const int wall = round % 2;
            QByteArray text = QByteArray::fromStdString(draft.toText());
            text.replace('#', wall == 1 ? '1' : '0').replace('.', wall == 1 ? '0' : '1');
            const ReadResult map = readMap(text);
            if (!map) {
                QVERIFY2(readingsOffered(text).contains(QString("--wall %1").arg(wall)), text);
                QCOMPARE(readMap(text, {.wall = wall})->draft, draft);
            } else if (map->draft != draft && draft.extent().rows > 2 && draft.extent().cols > 2) {
                // Only a border of floor can be mistaken for a wall.
                QVERIFY2(draft.row(0).bytes().find('#') == std::string_view::npos, text);
            }
        }
    }

    void onlyTheCodeOfItsOwnCellCountsInANotebook()
    {
        const QString notebook = R"json({"nbformat": 4, "cells": [
            {"cell_type": "code", "source": "m = [[0,0,1],[1,0,1],[1,0,0]]\n%1"}, {"cell_type": "code", "source": "play(m)"}]})json";
        QCOMPARE(readingOf(notebook.arg("").toUtf8()), "S.#/#.#/#.E");
        QCOMPARE(readingsOffered(notebook.arg("goal = (1, 1)").toUtf8()).first(),
                 "--wall 1 --start 1,1 --exit 3,3");
    }

    void aCollectibleIsAGem()
    {
        const QByteArray sealed = textOf("1111111/1P0E1C1/1111111");
        QCOMPARE(codesOf(readMap(sealed)->report()), "unreachable-exit");
        QCOMPARE(readMap(sealed, assigning({"C=."}))->draft, draftOf("#######/#S.E#.#/#######"));
        QCOMPARE(readingsOffered("1P" + QByteArray(30, 'C') + "E1"), QStringList{"--as C=."});
    }

    void otherPuzzlesAreNamed()
    {
        VERIFY_CONTAINS(readingOf(textOf("; 1/#####/#@  ###/# $  .#/#######")),
                        "unreadable: it is a Sokoban level");
        VERIFY_CONTAINS(readingOf(textOf("#########/#b.A.@.a#/#########")),
                        "unreadable: it is a grid of keys");
        VERIFY_CONTAINS(readingOf(R"({"levels": [{"layerInstances": [{"intGridCsv": [1, 0, 1]}]}]})"),
                        "unreadable: it is an LDtk project");
        QCOMPARE(readingsOffered(textOf("#####/#@..#/#.#$#/#####")).first(), "--as @=S --as $=E");
    }

    void aCarriedMapCountsOnlyWhileThePixelsAreThoseThatWereWritten()
    {
        QImage picture(3, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixelColor(0, 0, Qt::white);
        carryMapIn(picture, draftOf("S.E"));
        QCOMPARE(readingOf(pngOf(picture)), "S.E");
        QCOMPARE(readingOf(pngOf(picture.convertToFormat(QImage::Format_ARGB32))), "S.E");
        QImage mirrored = picture.mirrored();
        VERIFY_CONTAINS(remarksOn(pngOf(mirrored)), "the picture has changed");
        QCOMPARE(readingOf(pngOf(mirrored)), "###/###/.##");
        mirrored.setText("Mazewright pixels", {});
        QCOMPARE(readingOf(pngOf(mirrored)), "S.E");
    }

    void badBytesAreNamedByTheirLine()
    {
        QCOMPARE(decodeValidText("Ana\r\nJos\xE9").error().cause,
                 "line 2 has bytes that are not UTF-8 text; save the file as UTF-8");
        QVERIFY(decodeValidText("Ana\n\xEF\xBF\xBD"));
        VERIFY_CONTAINS(remarksOn("mazewright level 1\ntitle: Ch\xE2teau\n\nSE\n"),
                        "line 2 has bytes that are not UTF-8");
        QVERIFY(!remarksOn("Le ch\xE2teau\n\nS.E\n").contains("UTF-8"));
    }

    void aFormatRefusesOrNamesWhatItCannotHold()
    {
        const auto levelWith = [](const std::string& name, const std::string& value) {
            const Draft draft = draftOf("S.E").withHeader(LevelHeader{{{name, value}}});
            return WriteRequest{draft, validate(draft).maze};
        };
        VERIFY_CONTAINS(writtenFormatOf("a.csv")->whyNotFor(levelWith("rules", "gridworld")),
                        "rules would be lost");

        VERIFY_CONTAINS(writtenFormatOf("a.json")->whyNotFor(levelWith("sight", "2")), "sight would be lost");
        QCOMPARE(writtenFormatOf("a.html")->whyNotFor(levelWith("sight", "2")), "");
        QCOMPARE(writtenFormatOf("a.csv")->whyNotFor(levelWith("title", "Mine")), "");
        VERIFY_CONTAINS(writtenFormatOf("a.csv")->whatIsLeftOutOf(levelWith("title", "Mine").draft),
                        "left out the level's title");
        QCOMPARE(writtenFormatOf("a.png")->whatIsLeftOutOf(levelWith("title", "Mine").draft), "");
    }
};

MAZEWRIGHT_TEST(AmbiguityTest)
#include "ambiguity_test.moc"
