#include "core/files/checked_map.h"
#include "core/files/map_set.h"
#include "core/platform/file_names.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <fstream>

using namespace mazewright;
using namespace mazewright::test;

/// Files that could pass for another map than the one that they hold.
class MisreadingTest : public QObject {
    Q_OBJECT

    static CheckedMap checked(const QByteArray& bytes, const ReadOptions& options = {})
    {
        return {MapSource::unsaved("file", bytes), options};
    }

    static QByteArray pngOf(const std::function<int(int, int)>& greyAt)
    {
        QImage image(40, 30, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 1200; ++pixel) {
            const int grey = greyAt(pixel % 40, pixel / 40);
            image.setPixel(pixel % 40, pixel / 40, qRgb(grey, grey, grey));
        }
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

private slots:
    void blanksBetweenCellsAreNoCells()
    {
        const CheckedMap sealed = checked("Week 3\n\n  # # # # #\n  # S   # # \n  #   # E #\n  # # # # #\n");
        QCOMPARE(sealed.loaded()->draft, draftOf("#####/#S.##/#.#E#/#####"));
        QCOMPARE(codesOf(sealed.report()), "unreachable-exit");
        QCOMPARE(sealed.findings().front().place->column, 9);
        QCOMPARE(checked("#####\n#S E#\n#####\n").loaded()->draft, draftOf("#####/#S.E#/#####"));
    }

    void aBadByteIsHarmlessInATitleAndAStrayInARow()
    {
        const CheckedMap titled = checked("Le ch\xE2teau perdu\n\nS.#\n..E\n");
        QVERIFY(titled.maze());
        QVERIFY(!titled.loaded()->mayOverwrite);
        QVERIFY(!checked("mazewright level 1\ntitle: \xE2\n\nSE\n").loaded()->mayOverwrite);
        const CheckedMap stray = checked("S..\n.\xE9.\n..E\n");
        QCOMPARE(stray.findings().front().message,
                 "the byte at (2, 2) is not UTF-8 text; save the file as UTF-8");
        QVERIFY(!stray.loaded()->mayOverwrite);
    }

    void aSizeLineOverTooFewRowsIsAWarning()
    {
        const CheckedMap map = checked("5 4\n####\n#SE#\n#..#\n");
        QCOMPARE(codesOf(map.report()), "cut-short");
        QVERIFY(map.maze());
        QCOMPARE(codesOf(checked("3 4\n####\n#SE#\n#..#\n").report()), "");
        QCOMPARE(codesOf(checked("4 3\n####\n#SE#\n#..#\n").report()), "");
    }

    void aMessageQuotesOnlyWhatIsInTheFile()
    {
        VERIFY_CONTAINS(checked("#,.,#\nS,,E\n#,#,#\n").findings().front().message,
                        "the empty field at (2, 2)");
        VERIFY_CONTAINS(checked("#,#,#\nS,oh,E\n#,#,#\n").findings().front().message,
                        "the field of several characters");
        VERIFY_CONTAINS(
            checked("***\n@#$\n***\n", {.legend = Legend::parse("*_@$")}).findings().front().message,
            "“#” at (2, 2) has no meaning");
        VERIFY_CONTAINS(checked("###\nS…E\n###\n").findings().front().message, "“…”");
    }

    void aMisplacedMarkerSaysWhy()
    {
        VERIFY_CONTAINS(checked("S.E", {.start = at(1, 3)}).findings().front().message,
                        "the given start (1, 3) is where the exit stands");
        VERIFY_CONTAINS(checked("S.E", {.start = at(0, 0)}).findings().front().message, "count from 1");
        QCOMPARE(checked("S.E", {.start = at(1, 3), .exit = at(1, 1)}).loaded()->draft, draftOf("E.S"));
    }

    void onlyAPictureInTwoTonesIsAMap()
    {
        QVERIFY(checked(pngOf([](int x, int y) {
                    return x / 10 == 1 && y >= 10 ? 40 + x % 3 : 220 - y % 5;
                })).loaded());
        VERIFY_CONTAINS(checked(pngOf([](int x, int y) { return (x * 37 + y * y * 11) % 256; }))
                            .findings()
                            .front()
                            .message,
                        "shows no grid of walls");
    }

    void namesThatAreNotUtf8AreNotPassedOver()
    {
        const QTemporaryDir folder;
        const std::string top = folder.path().toStdString();
        std::filesystem::create_directory(top + "/ren\xE9");
        for (const char* name : {"/jos\xE9.maze", "/ren\xE9/\xF0\x9F\x99\x82.maze"}) {
            std::ofstream(top + name) << "S.E\n";
        }
        FolderScan scan;
        scan.add(folder.path());
        QCOMPARE(scan.maps.size(), 2U);
        QCOMPARE(CheckedMap(scan.maps[0], {}).file(), folder.filePath("jos\\xE9.maze"));
        QVERIFY(CheckedMap(scan.maps[1], {}).maze());
        QVERIFY(folderSet(folder.path()).levels.at(0).load());
        QCOMPARE(platform::encodedName(platform::decodedName("a\xFF\xEF\xBF\xBD\xC3")),
                 "a\xFF\xEF\xBF\xBD\xC3");
    }
};

MAZEWRIGHT_TEST(MisreadingTest)
#include "misreading_test.moc"
