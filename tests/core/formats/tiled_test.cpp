#include "core/edit/edits.h"
#include "core/formats/tiled/tiled.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class TiledTest : public QObject {
    Q_OBJECT

    static inline const QByteArray Classes =
        "<tile id='0' class='StoneWall'/><tile id='1' type='floor'/><tile id='2'><properties><property "
        "name='spawn' type='bool' value='true'/></properties></tile>"
        "<tile id='3'><properties><property name='wall' value='false'/><property name='kind' "
        "value='Exit'/></properties></tile>";
    static inline const QByteArray Set = "<tileset firstgid='1'>" + Classes + "</tileset>";

    static QByteArray tmxOf(const QByteArray& content, const QByteArray& attributes = {})
    {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n<map tilewidth='8' "
               "tileheight='8' " +
               attributes + ">" + content + "</map>";
    }

    static QByteArray layerOf(const QByteArray& data, const QByteArray& encoding = "encoding='csv'")
    {
        return "<layer name='One' width='3' height='2'><data " + encoding + ">" + data + "</data></layer>";
    }

private slots:
    void whatIsWrittenReadsBack()
    {
        std::mt19937 random(4);
        std::vector drafts{newRoom({400, 300}, true),
                           readMap("mazewright level 1\ntitle: <A> & \"B\"\n\nS.E\n")->draft};

        for (int round = 0; round < 60; ++round) {
            drafts.push_back(round % 2 == 0 ? randomMap(random, 7) : randomLevel(random, 7));
        }
        for (const Draft& draft : drafts) {
            QCOMPARE(readMap(toTmx(draft))->draft, draft);
            QCOMPARE(readMap(toTmj(draft))->draft, draft);
        }
    }

    void everyEncodingIsRead()
    {
        const QByteArray bytes = QByteArray::fromHex("03000000 02000000 01000080 01000000 02000000 04000000");
        for (const QByteArray& layer :
             {layerOf("\n3,2,2147483649,\n1,2,4\n"), layerOf(bytes.toBase64(), "encoding='base64'"),
              layerOf("\n " + qCompress(bytes).sliced(4).toBase64() + "\n",
                      "encoding='base64' compression='zlib'"),
              layerOf("<tile gid='3'/><tile gid='2'/><tile gid='1'/><tile gid='1'/><tile gid='2'/><tile "
                      "gid='4'/>",
                      "")}) {
            QCOMPARE(readingOf(tmxOf(Set + layerOf("2,2,2,2,2,2") + "<group>" + layer + "</group>")),
                     "S.#/#.E");
        }
        QCOMPARE(readingOf(tmxOf(Set + "<layer><data encoding='csv'><chunk x='-2' y='0' width='2' "
                                       "height='2'>0,3,0,1</chunk><chunk x='0' y='0' width='2' "
                                       "height='2'>2,1,2,4</chunk></data></layer>",
                                 "infinite='1'")),
                 "S.#/#.E");
    }

    void objectsMarkTheEndsOnALayerOfWalls()
    {
        const QByteArray objects =
            "<objectgroup><object name='enemy spawn' x='9' y='1'/><object name='PlayerSpawn' x='9' "
            "y='9'/><object type='exit' gid='4' x='0' y='8' width='8' height='8'/></objectgroup>";
        QCOMPARE(readingOf(tmxOf(Set + layerOf("0,0,1,1,0,0") + objects)), "E.#/#S.");
    }

    void theVisibleLayersAreLaidOverEachOther()
    {
        const QByteArray ends = layerOf("3,2,2,2,2,4");
        QCOMPARE(readingOf(tmxOf(Set + ends + layerOf("0,1,0,0,0,0") + layerOf("0,0,0,0,1,0"))), "S#./.#E");
        QCOMPARE(readingOf(tmxOf(Set + layerOf("0,1,0,0,1,0") + ends)), "S#./.#E");
        const QByteArray walls = layerOf("0,1,0,0,1,0");
        QCOMPARE(readingOf(tmxOf(Set + ends + "<group visible='0'>" + walls + "</group>")), "S../..E");
        QCOMPARE(readingOf(tmxOf(Set + ends + "<group offsetx='-8'>" + layerOf("0,1,0,0,1,0") + "</group>"),
                           assigning({"0=#"})),
                 "##../##.E");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + ends + "<group offsetx='4'>" + walls + "</group>")),
                        "the offset of the layer");
        // The tile 9 has no meaning: as a backdrop or as a decoration it asks no question.
        QCOMPARE(readingOf(tmxOf(Set + layerOf("9,9,9,9,9,9") + layerOf("3,1,0,0,0,4"))), "S#./..E");
        QCOMPARE(readingOf(tmxOf(Set + ends + layerOf("0,9,0,0,0,0"))), "S../..E");
        VERIFY_CONTAINS(remarksOn(tmxOf(Set + ends + layerOf("0,9,0,0,0,0"))), "left out the tiles");
        QCOMPARE(
            readingOf(
                R"({"tilewidth": 8, "layers": [{"width": 2, "height": 1, "data": [1, 1], "visible": false},
                                                          {"width": 2, "height": 1, "data": [3, 4]}]})",
                assigning({"1=#", "3=S", "4=E"})),
            "SE");
    }

    void objectsAreWhereTiledShowsThem_data()
    {
        QTest::addColumn<QString>("setAttributes");
        QTest::addColumn<QString>("objects");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* setAttributes, const char* objects,
                            const char* result) {
            QTest::newRow(name) << setAttributes << objects << result;
        };
        row("the class of its tile", "", "><object gid='3' x='8' y='8' width='8' height='8'/>", ".S#/..E");
        row("top left", "objectalignment='topleft'", "><object gid='3' x='8' y='8' width='8' height='8'/>",
            "..#/.SE");
        row("centre", "objectalignment='center'", "><object gid='3' x='7' y='9'/>", "..#/S.E");
        row("turned", "", "><object gid='3' x='8' y='8' rotation='90'/>", "..#/.SE");
        row("an offset", "", "offsetx='8' offsety='8'><object name='start' x='1' y='1'/>", "..#/.SE");
        row("hidden", "", "><object name='start' visible='0'/><object name='start' y='9'/>", "..#/S.E");
        row("a wall", "", "><object name='start'/><object class='wall' y='8' width='16' height='8'/>",
            "S.#/##E");
        row("on a wall", "", "><object name='start' x='17' y='1'/>", "[blocked-start]");
        row("off the map", "", "><object name='start' x='-9' y='1'/>", "[blocked-start]");
        row("two starts", "", "><object name='start'/><object name='start' y='9'/>", "[many-starts]");
        row("a polygon", "", "><object class='wall'><polygon points='0,0 8,8 0,8'/></object>", "a polygon");
        row("a lost template", "", "><object template='hero.tx'/>", "the template “hero.tx”");
    }

    void objectsAreWhereTiledShowsThem()
    {
        QFETCH(QString, setAttributes);
        QFETCH(QString, objects);
        QFETCH(QString, result);
        const QByteArray map =
            tmxOf("<tileset firstgid='1' " + setAttributes.toUtf8() + ">" + Classes + "</tileset>" +
                  layerOf("2,2,1,2,2,4") + "<objectgroup " + objects.toUtf8() + "</objectgroup>");
        VERIFY_CONTAINS(readingOf(map) + remarksOn(map), result);
    }

    void anObjectTakesItsClassFromItsTemplate()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("set.tsx"), "<tileset><tileoffset x='8' y='0'/>" + Classes + "</tileset>");
        writeFile(folder.filePath("hero.tx"), "<template><tileset firstgid='1' source='set.tsx'/><object "
                                              "gid='3' width='8' height='8'/></template>");
        writeFile(folder.filePath("goal.tj"), R"({"object": {"type": "exit", "point": true}})");
        const QByteArray map = tmxOf(Set + layerOf("2,2,1,2,2,2") +
                                     "<objectgroup><object template='hero.tx' x='0' y='8'/>"
                                     "<object template='goal.tj' x='1' y='9'/></objectgroup>");
        QCOMPARE(MapSource(writeFile(folder.filePath("one.tmx"), map)).load()->draft, draftOf(".S#/E.."));
    }

    void tilesWithoutAMeaningAreListed()
    {
        const QByteArray map = tmxOf("<tileset firstgid='11' source='../sets/garden.tsx'/>" +
                                     layerOf("13,12,1073741835,11,12,14"));
        VERIFY_CONTAINS(readingOf(map), "ambiguous: nothing says whether the tiles 11, 12, 13 and 14");
        VERIFY_CONTAINS(readingOf(map), "“garden.tsx”");
        VERIFY_CONTAINS(readingOf(map), "--as");
        QCOMPARE(readingOf(map, assigning({"11=#", "12=.", "13=E", "14=S"})), "E.#/#.S");

        const QTemporaryDir folder;
        const MapSource source(writeFile(folder.filePath("one.tmx"), map));
        writeFile(folder.filePath("garden.tsx"), "<tileset>" + Classes + "</tileset>");
        QCOMPARE(source.load()->draft, draftOf("S.#/#.E"));
        writeFile(
            folder.filePath("garden.tsx"),
            R"({"tiles": [{"id": 0, "properties": [{"name": "collides", "value": true}]}, {"id": 1, "type": "floor"}]})");
        VERIFY_CONTAINS(source.load().error().cause, "the tiles 13 and 14");
    }

    void theLimitsHold()
    {
        VERIFY_CONTAINS(
            readingOf(tmxOf("<layer width='4000000000' height='9'><data encoding='csv'>1</data></layer>")),
            "too-large");
        VERIFY_CONTAINS(
            readingOf(R"({"tilewidth": 8, "layers": [{"width": 5001, "height": 1, "data": [1]}]})"),
            "too-large");
        VERIFY_CONTAINS(
            readingOf(tmxOf("<layer><data encoding='csv'><chunk x='0' width='1' height='1'>1</chunk><chunk "
                            "x='900000' width='1' height='1'>2</chunk></data></layer>",
                            "infinite='1'")),
            "too-large");
        VERIFY_CONTAINS(
            readingOf(tmxOf(layerOf(qCompress(QByteArray(101'000'000, '\0'), 1).sliced(4).toBase64(),
                                    "encoding='base64' compression='zlib'"))),
            "too-large");
        VERIFY_CONTAINS(
            readingOf(
                tmxOf(Set + layerOf("&row;,1,2,4")).replace("SYSTEM 'map.dtd'", "[<!ENTITY row '3,2,1'>]")),
            "entities");
    }

    void whatCannotBeReadSaysWhy()
    {
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("3,2,1,1,2"))), "cut short");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("AQ", "encoding='base64'"))), "cut short");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("3,2,1,1,2,4")).chopped(9)), "cut short on line 3");
        VERIFY_CONTAINS(readingOf(tmxOf(layerOf("AAAA", "encoding='base64' compression='zstd'"))),
                        "choose CSV or zlib");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("3,2,1,1,2,4"), "orientation='hexagonal'")), "squares");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("1,1,1,1,1,1"))), "two different tiles");
        VERIFY_CONTAINS(readingOf(tmxOf(Set + layerOf("3,2,1,1,2,4"), "orientation='isometric'")),
                        "isometric");
        VERIFY_CONTAINS(readingOf(Set), "it is a tile set");
    }
};

MAZEWRIGHT_TEST(TiledTest)
#include "tiled_test.moc"
