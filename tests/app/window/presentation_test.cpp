#include "tests/app/window_driver.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void presentationShowsKeysInLargeType()
    {
        WindowDriver app;
        const int usual = app.find<QLabel>("position").fontMetrics().height();
        app.keys("F11 Right");
        QVERIFY(app.window.isFullScreen());
        QCOMPARE_GT(app.find<QLabel>("position").fontMetrics().height(), usual);
        QCOMPARE(app.label("last-key"), "Right");
        app.keys("Ctrl+R");
        QCOMPARE(app.label("last-key"), "Ctrl+R");
        app.keys("F11");
        QVERIFY(!app.window.isFullScreen());
        QVERIFY(!app.find<QLabel>("last-key").isVisible());
        QCOMPARE(app.find<QLabel>("position").fontMetrics().height(), usual);
    }
};

MAZEWRIGHT_TEST(PresentationTest)
#include "presentation_test.moc"
