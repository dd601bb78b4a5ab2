#pragma once

#include "core/analysis/figures/insight.h"
#include "core/text/error.h"

#include <QJsonObject>

#include <stop_token>

namespace mazewright {

/// The names of the numbers that `stats` gives. Scripts rely on them, and on their order in its table.
QStringList figureNames();
/// What the window calls one of them, in lower case.
QString titleOfFigure(const QString& name);
/// All of them, and `fewest_moves`. `statistics` are those of `maze`.
QJsonObject figuresOf(const Maze& maze, const Statistics& statistics, const std::stop_token& stop = {});

/// What an assignment asks of one figure.
struct Condition {
    enum class Relation : std::uint8_t { AtLeast, AtMost, Exactly };

    /// A key of `figuresOf`. A condition on "moves" is about `fewest_moves`.
    QString figure;
    Relation relation = Relation::AtLeast;
    double value = 0;
    /// As it was typed.
    QString text;

    /// "rows ≥ 15".
    QString title() const;
    bool isMetBy(const QJsonObject& figures) const;
};

/// Reads "rows>=15,one_route=1".
Result<std::vector<Condition>> parseConditions(const QString& text);

} // namespace mazewright
