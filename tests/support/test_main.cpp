#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QMetaMethod>
#include <QTest>

#include <map>

namespace mazewright::test {
namespace {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

QStringList functionsAfter(const QString& function, const QMetaObject& test)
{
    QStringList names;
    for (int index = test.indexOfSlot(qPrintable(function + "()")) + 1; index < test.methodCount(); ++index) {
        const QString name = test.method(index).name();
        if (!name.endsWith("_data") && !name.startsWith("init") && !name.startsWith("cleanup")) {
            names << name;
        }
    }
    return names;
}

/// Qt Test ends a whole class at an exception, so the functions that are left get a run of their own.
bool passes(TestFactory factory, const QStringList& arguments)
{
    const std::unique_ptr<QObject> test = factory();
    try {
        return QTest::qExec(test.get(), arguments) == 0;
    } catch (const TestAbandoned& abandoned) {
        const QStringList rest = functionsAfter(abandoned.function, *test->metaObject());
        if (!rest.isEmpty()) {
            passes(factory, arguments.first(1) + rest);
        }
        return false;
    }
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory)
{
    return registry().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

void failTest(const QString& message)
{
    QTest::qFail(qPrintable(message), __FILE__, __LINE__);
    throw TestAbandoned{QTest::currentTestFunction()};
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
            failed |= !passes(factory, arguments);
        }
    }
    return failed ? 1 : 0;
}

} // namespace mazewright::test
