#include "core/text/words.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileNameNeverHasHalfOfACharacter()
    {
        QCOMPARE(Words::asFileName("a🦊"), "a🦊");
        // The cut after 60 code units falls inside the fox.
        QCOMPARE(Words::asFileName(".?" + QString(57, 'a') + "🦊"), QString(57, 'a'));
        QCOMPARE(Words::asFileName(QString("..a:") + QChar(0xD83E) + 'b' + QChar(0xDC80)), "ab");
    }
};

MAZEWRIGHT_TEST(WordsTest)
#include "words_test.moc"
