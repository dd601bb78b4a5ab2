#include "core/base/random.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void theRandomNumbersAreSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFULL);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4ULL);
    }
};

MAZEWRIGHT_TEST(RandomTest)
#include "random_test.moc"
