#include "core/grading/class_grading.h"

#include "core/runner/sandbox.h"
#include "core/text/words.h"

#include <QDeadlineTimer>
#include <QDir>

namespace mazewright {

namespace {

ClassGrades::OfMap gradeOfMap(const Graded& graded, const QString& folder)
{
    ClassGrades::OfMap grade{.unmet = graded.unmet};
    if (!graded.isValid()) {
        grade.problem = Words::sentence(graded.map.value().findings().front().message);
    } else if (graded.map && !graded.map->loaded()->notes.isEmpty()) {
        grade.readingNotes = NoteText::forWindow(graded.map->loaded()->notes);
    }
    if (!graded.sameAs.isEmpty()) {
        grade.sameAs = Words::printable(QDir(folder).relativeFilePath(graded.sameAs));
    }
    return grade;
}

} // namespace

ClassGrading::ClassGrading(QString folder)
    : m_folder(std::move(folder)),
      m_scanning([this](Found found) { takeFound(std::move(found)); }),
      m_mapJob([this](MapGrades more) {
          m_grades.maps.merge(more);
          gradeMoreMaps();
          emit changed();
      }),
      m_answerJob([this](std::map<int, GradedAnswers> answers) {
          m_grades.answers = std::move(answers);
          m_isGradingAnswers = false;
          emit changed();
      })
{
}

ClassGrading::Progress ClassGrading::progress() const
{
    const HandIns& handIns = m_grades.handIns;
    Progress progress{.done = static_cast<int>(m_grades.maps.size() + m_grades.answers.size())};
    for (const auto& [place, runs] : m_grades.runs) {
        progress.done += static_cast<int>(runs.size());
    }
    for (const HandIn& file : handIns.files) {
        if (file.kind == HandIn::Kind::Map || (file.answers && *file.answers)) {
            ++progress.all;
        } else if (file.source && *file.source && m_grades.task) {
            progress.all += static_cast<int>(m_grades.task->levels.size());
        }
    }
    return progress;
}

QStringList ClassGrading::missingLessons() const
{
    QStringList titles;
    for (const auto& [place, graded] : m_grades.answers) {
        if (!graded.lesson) {
            titles << (*m_grades.handIns.files[place].answers)->lesson;
        }
    }
    titles.removeDuplicates();
    return titles;
}

HandedInProgram ClassGrading::programAt(int place) const
{
    const HandIn& file = m_grades.handIns.files[place];
    return {m_submissions.value(), file.path, **file.source};
}

void ClassGrading::cancel()
{
    m_scanning.cancel();
    m_mapJob.cancel();
    m_answerJob.cancel();
    m_trial.reset();
    m_isScanning = false;
    m_isGradingAnswers = false;
    m_isGradingMaps = false;
    emit changed();
}

void ClassGrading::restart()
{
    cancel();
    m_isScanning = true;
    m_scanning.start(
        [folder = m_folder, choice = m_taskChoice, lessonFiles = m_lessonFiles](const std::stop_token& stop) {
            Found found = lookAt(folder, choice, stop);
            for (const QString& path : lessonFiles) {
                if (const Result<Lesson> lesson = loadLesson(MapSource(path))) {
                    found.handIns.lessons.push_back(*lesson);
                }
            }
            return found;
        });
    emit changed();
}

ClassGrading::Found ClassGrading::lookAt(const QString& folder, const std::optional<TaskChoice>& choice,
                                         const std::stop_token& stop)
{
    Found found{HandIns::scan(folder, choice ? choice->folder : QString(), stop)};
    QStringList programs;
    for (const int place : found.handIns.ofKind(HandIn::Kind::Program)) {
        programs << found.handIns.files[place].path;
    }
    if (programs.isEmpty() || !choice) {
        return found;
    }
    if (const QString cause = Sandbox::whyUnavailable(); !cause.isEmpty()) {
        found.obstacle =
            tr("The programs are not run, as they cannot be kept away from your files: %1.").arg(cause);
        return found;
    }
    const auto submissions = Submissions::ofFiles(folder, programs, Submissions::Confinement::Sandbox);
    const auto task =
        choice->folder.isEmpty() ? ProgrammingTask::practice() : ProgrammingTask::load(choice->folder, stop);
    if (submissions && task) {
        found.submissions = *submissions;
        found.task = *task;
    } else {
        found.obstacle = submissions ? task.error().text() : submissions.error().text();
    }
    return found;
}

void ClassGrading::takeFound(Found found)
{
    m_isScanning = false;
    m_grades = {std::move(found.handIns), m_grades.conditions, std::move(found.task)};
    m_submissions = std::move(found.submissions);
    m_obstacle = found.obstacle;
    restartMaps();
    gradeAllAnswers();
    runNextProgram();
    emit changed();
}

void ClassGrading::setConditions(std::vector<Condition> conditions, const ReadOptions& options)
{
    m_grades.conditions = std::move(conditions);
    m_options = options;
    restartMaps();
    emit changed();
}

void ClassGrading::addLesson(const Lesson& lesson)
{
    m_chosenLessons.insert(m_chosenLessons.begin(), lesson);
    gradeAllAnswers();
    emit changed();
}

void ClassGrading::setTask(const TaskChoice& choice)
{
    m_taskChoice = choice;
    restart();
}

void ClassGrading::restartMaps()
{
    m_mapJob.cancel();
    m_grades.maps.clear();
    m_grader = std::make_shared<Grader>(m_options, m_grades.conditions, true);
    gradeMoreMaps();
}

void ClassGrading::gradeMoreMaps()
{
    std::vector<std::pair<int, QString>> waiting;
    for (const int place : m_grades.handIns.ofKind(HandIn::Kind::Map)) {
        if (!m_grades.maps.contains(place)) {
            waiting.emplace_back(place, m_grades.handIns.files[place].path);
        }
    }
    m_isGradingMaps = !waiting.empty();
    if (!m_isGradingMaps) {
        return;
    }
    // The whole table is made again for each result, so they come only a few times a second.
    m_mapJob.start([waiting, grader = m_grader, folder = m_folder](const std::stop_token& stop) {
        const QDeadlineTimer deadline(200);
        MapGrades grades;
        for (const auto& [place, path] : waiting) {
            grades[place] = gradeOfMap(grader->grade(MapSource(path), stop), folder);
            if (deadline.hasExpired()) {
                break;
            }
        }
        return grades;
    });
}

void ClassGrading::gradeAllAnswers()
{
    std::vector<int> places;
    std::vector<Answers> all;
    for (const int place : m_grades.handIns.ofKind(HandIn::Kind::Answers)) {
        if (const Result<Answers>& answers = *m_grades.handIns.files[place].answers) {
            places.push_back(place);
            all.push_back(*answers);
        }
    }
    m_isGradingAnswers = true;
    m_answerJob.start([places, all, lessons = TeachersLessons{m_chosenLessons, m_grades.handIns.lessons}](
                          const std::stop_token& stop) {
        const std::vector<GradedAnswers> graded = gradeAnswers(all, lessons, stop);
        std::map<int, GradedAnswers> byPlace;
        for (std::size_t index = 0; index < places.size(); ++index) {
            byPlace[places[index]] = graded[index];
        }
        return byPlace;
    });
}

// One runs at a time, so that no program is slowed by another.
void ClassGrading::runNextProgram()
{
    m_trial.reset();
    if (!m_grades.task) {
        return;
    }
    for (const int place : m_grades.handIns.ofKind(HandIn::Kind::Program)) {
        const HandIn& file = m_grades.handIns.files[place];
        if (m_grades.runs.contains(place) || !*file.source) {
            continue;
        }
        const Result<Launch> launch = m_submissions->launchOfSource(file.path, **file.source);
        m_grades.runs[place] = {};
        if (!launch) {
            m_obstacle = launch.error().text();
            continue;
        }
        Referee::Terms terms = ProgramRun::termsForSource();
        terms.secondsInAll = SecondsForAMaze;
        m_trial = std::make_unique<Trial>(*m_grades.task, *launch, terms);
        connect(m_trial.get(), &Trial::progressed, this, [this, place] { takeRuns(place); });
        return;
    }
}

void ClassGrading::takeRuns(int place)
{
    m_grades.runs[place] = m_trial->attempts();
    if (!m_trial->isRunning()) {
        m_trial.release()->deleteLater(); // It is still in the middle of its signal.
        runNextProgram();
    }
    emit changed();
}

} // namespace mazewright
