#include "tests/support/test_main.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // Whatever desktop the tests are started from, they open nothing on it.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    QApplication::setQuitOnLastWindowClosed(false);
    return mazewright::test::runTests(QApplication::arguments());
}
