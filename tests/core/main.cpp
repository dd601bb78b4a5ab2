#include "core/text/plurals.h"
#include "tests/support/test_main.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    mazewright::installEnglishPlurals();
    return mazewright::test::runTests(QCoreApplication::arguments());
}
