#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace mazewright::test {
namespace {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory)
{
    return registry().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int runTests(QStringList arguments)
{
    const QString wanted =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("There is no test called %s.", qPrintable(wanted));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted) {
            failed |= QTest::qExec(factory().get(), arguments) != 0;
        }
    }
    return failed ? 1 : 0;
}

} // namespace mazewright::test
