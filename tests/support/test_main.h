#pragma once

#include <QObject>

#include <memory>

namespace mazewright::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// The test takes the name of its source file, without the extension.
bool registerTest(const char* sourceFile, TestFactory factory);

/// Runs the test that the first argument names, or all. The other arguments are Qt Test's.
int runTests(QStringList arguments);

} // namespace mazewright::test

#define MAZEWRIGHT_TEST(Class)                                                                               \
    [[maybe_unused]] static const bool registered = mazewright::test::registerTest(                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
