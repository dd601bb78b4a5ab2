#include "core/formats/write_map.h"
#include "core/text/text_table.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class TextTableTest : public QObject {
    Q_OBJECT

private slots:
    void aTableKeepsTextAsText()
    {
        const TextTable table{{"a", "b"}, {{"=1+1", "-0.04"}, {"x|<b>\x1b", "say \"hi\", @"}}};
        QCOMPARE(table.toCsv(), "a,b\n'=1+1,-0.04\nx|<b><U+001B>,\"say \"\"hi\"\", @\"\n");
        QVERIFY(table.toMarkdown().contains("| x\\|\\<b\\>\\<U+001B\\> |"));
    }
};

MAZEWRIGHT_TEST(TextTableTest)
#include "text_table_test.moc"
