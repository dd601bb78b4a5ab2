#pragma once

#include <QCoreApplication>

#include <vector>

namespace mazewright {

/// One function of the `fox` module.
struct FoxFunction {
    Q_DECLARE_TR_FUNCTIONS(FoxFunction)

public:
    QString name;
    QString meaning;
    /// It answers a question, and so belongs inside a line rather than on one of its own.
    bool asks = false;
    /// What goes in its brackets, as an example.
    QString argument = {};

    QString call() const { return name + '(' + argument + ')'; }

    static std::vector<FoxFunction> all();
};

} // namespace mazewright
