#pragma once

#include <QObject>

#include <memory>

namespace mazewright::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// The test takes the name of its source file, without the extension.
bool registerTest(const char* sourceFile, TestFactory factory);

/// What `failTest` throws.
struct TestAbandoned {
    QString function;
};

/// Fails the running test function and leaves it, for a helper that has nothing to return. The class's other
/// functions still run.
[[noreturn]] void failTest(const QString& message);

/// Runs the test that the first argument names, or all. The other arguments are Qt Test's.
int runTests(QStringList arguments);

} // namespace mazewright::test

/// On failure it shows the text.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString actualText = (text);                                                                   \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                                         \
    } while (false)

#define MAZEWRIGHT_TEST(Class)                                                                               \
    [[maybe_unused]] static const bool is##Class##Registered = mazewright::test::registerTest(               \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
