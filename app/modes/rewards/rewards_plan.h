#pragma once

#include "core/models/plan_model.h"

#include <QObject>
#include <QString>

#include <optional>

namespace mazewright {

class Workspace;

/// The plan for the open map, under the rewards and the discount that the learner has. It is worked out only
/// while Rewards is shown.
class RewardsPlan : public QObject {
    Q_OBJECT

public:
    explicit RewardsPlan(Workspace& workspace);

    PlanModel& model() { return m_model; }
    /// A clause, or nothing if the map can be planned.
    const QString& whyNot() const { return m_whyNot; }

signals:
    /// The map, the rules or the discount is another.
    void problemChanged();

private:
    struct Problem {
        Maze maze;
        Rulebook rules;
        double discount = 0;
    };

    void follow();

    Workspace& m_workspace;
    PlanModel m_model;
    std::optional<Problem> m_problem;
    /// It is kept, as the states of a board that changes have to be counted for it.
    QString m_whyNot;
};

} // namespace mazewright
