#include "core/text/plurals.h"
#include "tests/app/edit_until_killed.h"
#include "tests/support/test_main.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // Whatever desktop the tests are started from, they open nothing on it.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(argc, argv);
    mazewright::installEnglishPlurals();
    QApplication::setStyle("Fusion");
    QApplication::setQuitOnLastWindowClosed(false);
    if (QApplication::arguments().value(1) == "--edit-until-killed") {
        mazewright::test::editUntilKilled(QApplication::arguments().value(2),
                                          QApplication::arguments().value(3).toInt());
    }
    if (QApplication::arguments().value(1) == "--work-until-killed") {
        mazewright::test::workUntilKilled(QApplication::arguments().value(2),
                                          QApplication::arguments().value(3).toInt());
    }
    return mazewright::test::runTests(QApplication::arguments());
}
