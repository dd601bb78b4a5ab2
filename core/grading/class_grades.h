#pragma once

#include "core/grading/answer_grader.h"
#include "core/grading/grader.h"
#include "core/grading/hand_ins.h"
#include "core/runner/trial.h"

namespace mazewright {

/// All that is known so far of what a class has handed in. The maps go by the place of a file in `handIns`.
struct ClassGrades {
    struct OfMap {
        /// A sentence. Empty if the map is valid.
        QString problem;
        /// What its reader assumed or skipped.
        QString readingNotes;
        std::vector<Graded::Shortfall> unmet;
        /// The name of an earlier file with the same rows.
        QString sameAs;
    };

    HandIns handIns;
    std::vector<Condition> conditions;
    /// Nothing until the teacher has chosen one.
    std::optional<ProgrammingTask> task;

    std::map<int, OfMap> maps;
    std::map<int, GradedAnswers> answers;
    /// In the order of the task's mazes, as far as the program has been run.
    std::map<int, std::vector<Trial::Attempt>> runs;
};

} // namespace mazewright
