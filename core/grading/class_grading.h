#pragma once

#include "core/grading/class_grades.h"
#include "core/models/latest_job.h"
#include "core/runner/submissions.h"

#include <QObject>

namespace mazewright {

/// Grades what a class has handed in, without holding up the GUI thread. Programs only ever run confined.
class ClassGrading : public QObject {
    Q_OBJECT

public:
    /// No student's program may hold up the rest for longer on one maze.
    static constexpr int SecondsForAMaze = 60;

    /// What the programs are run on: the set in a folder, or with an empty one the practice mazes.
    struct TaskChoice {
        QString folder;
    };

    struct Progress {
        int done = 0;
        int all = 0;
    };

    /// Nothing is graded before `restart`.
    explicit ClassGrading(QString folder);

    const QString& folder() const { return m_folder; }
    const ClassGrades& grades() const { return m_grades; }
    const ReadOptions& readOptions() const { return m_options; }
    bool isRunning() const { return m_isScanning || m_isGradingAnswers || m_isGradingMaps || m_trial; }
    /// In maps, answers files and runs.
    Progress progress() const;
    /// A sentence, if the programs cannot be run on the task that was chosen.
    const QString& obstacle() const { return m_obstacle; }
    /// The titles of the lessons that answers were handed in for, but that are not at hand.
    QStringList missingLessons() const;
    /// Its file must have been run.
    HandedInProgram programAt(int place) const;

    /// Files that may be the lessons of the answers. They count from the next `restart`, as those in the
    /// folder do.
    void setLessonFiles(const QStringList& paths) { m_lessonFiles = paths; }
    /// Looks at the folder afresh.
    void restart();
    /// What has been graded stays.
    void cancel();
    // Each of these grades again what it has a bearing on.
    void setConditions(std::vector<Condition> conditions, const ReadOptions& options);
    void addLesson(const Lesson& lesson);
    void setTask(const TaskChoice& choice);

signals:
    void changed();

private:
    struct Found {
        HandIns handIns;
        std::optional<ProgrammingTask> task;
        std::optional<Submissions> submissions;
        QString obstacle;
    };
    using MapGrades = std::map<int, ClassGrades::OfMap>;

    static Found lookAt(const QString& folder, const std::optional<TaskChoice>& choice,
                        const std::stop_token& stop);
    void takeFound(Found found);
    void restartMaps();
    void gradeMoreMaps();
    void gradeAllAnswers();
    void runNextProgram();
    void takeRuns(int place);

    QString m_folder;
    ReadOptions m_options;
    QStringList m_lessonFiles;
    std::vector<Lesson> m_chosenLessons;
    std::optional<TaskChoice> m_taskChoice;
    ClassGrades m_grades;
    std::optional<Submissions> m_submissions;
    QString m_obstacle;
    /// Only the running job touches it.
    std::shared_ptr<Grader> m_grader;
    std::unique_ptr<Trial> m_trial;
    bool m_isScanning = false;
    bool m_isGradingAnswers = false;
    bool m_isGradingMaps = false;
    LatestJob<Found> m_scanning;
    LatestJob<MapGrades> m_mapJob;
    LatestJob<std::map<int, GradedAnswers>> m_answerJob;
};

} // namespace mazewright
