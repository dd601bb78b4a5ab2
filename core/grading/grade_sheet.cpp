#include "core/grading/grade_sheet.h"

#include "core/lessons/lesson_text.h"
#include "core/runner/run_text.h"
#include "core/text/words.h"

#include <set>

namespace mazewright {

namespace {

using Entry = GradeSheet::Entry;
using Kind = HandIn::Kind;

/// Adds the columns of each kind of work, with everyone's entries.
class SheetMaker {
    Q_DECLARE_TR_FUNCTIONS(GradeSheet)

public:
    explicit SheetMaker(const ClassGrades& grades) : m_grades(grades), m_files(grades.handIns.files)
    {
        for (const HandIns::Student& student : grades.handIns.students) {
            GradeSheet::Row& row = m_sheet.rows.emplace_back(GradeSheet::Row{student.name});
            for (const int place : student.files) {
                row.files << m_files[place].name;
                row.notes << notesOn(place);
                row.hasProgramNotRun =
                    row.hasProgramNotRun || (m_files[place].kind == Kind::Program && !grades.task);
            }
        }
    }

    void addMaps()
    {
        std::size_t most = 0;
        for (const HandIns::Student& student : m_grades.handIns.students) {
            most = std::max(most, filesOf(student, Kind::Map).size());
        }
        for (std::size_t index = 0; index < most; ++index) {
            const QString group = most == 1 ? tr("Map") : tr("Map %1").arg(index + 1);
            const auto fileOf = [&](const HandIns::Student& student) {
                return nthOf(filesOf(student, Kind::Map), index);
            };
            addColumn({group, tr("valid")}, fileOf, [&](int place) { return entryOfMap(place, nullptr); });
            for (const Condition& condition : m_grades.conditions) {
                addColumn({group, condition.title()}, fileOf,
                          [&](int place) { return entryOfMap(place, &condition); });
            }
        }
    }

    void addAnswers()
    {
        for (const auto& [lesson, steps] : questionsByLesson()) {
            const QString& title = lesson;
            const auto fileOf = [&](const HandIns::Student& student) {
                std::vector<int> places = filesOf(student, Kind::Answers);
                std::erase_if(places, [&](int place) {
                    return !answersAt(place) || answersAt(place)->lesson != title;
                });
                return nthOf(places, 0);
            };
            for (const int step : steps) {
                addColumn({Words::excerpt(title), tr("step %1").arg(step)}, fileOf,
                          [&](int place) { return entryOfAnswer(place, step); });
            }
        }
    }

    void addPrograms()
    {
        if (!m_grades.task || m_grades.handIns.ofKind(Kind::Program).empty()) {
            return;
        }
        const auto fileOf = [&](const HandIns::Student& student) {
            return nthOf(filesOf(student, Kind::Program), 0);
        };
        for (int maze = 0; maze < std::ssize(m_grades.task->levels); ++maze) {
            addColumn({tr("Program"), tr("maze %1").arg(maze + 1)}, fileOf,
                      [&](int place) { return entryOfRun(place, maze); });
        }
    }

    GradeSheet take() { return std::move(m_sheet); }

private:
    static std::optional<int> nthOf(const std::vector<int>& places, std::size_t index)
    {
        return index < places.size() ? std::optional(places[index]) : std::nullopt;
    }

    std::vector<int> filesOf(const HandIns::Student& student, Kind kind) const
    {
        std::vector<int> places = student.files;
        std::erase_if(places, [&](int place) { return m_files[place].kind != kind; });
        return places;
    }

    /// Null unless it is an answers file that could be read.
    const Answers* answersAt(int place) const
    {
        const auto& answers = m_files[place].answers;
        return answers && *answers ? &**answers : nullptr;
    }

    template <typename FileOf, typename EntryOf>
    void addColumn(const GradeSheet::Column& column, const FileOf& fileOf, const EntryOf& entryOf)
    {
        m_sheet.columns.push_back(column);
        for (std::size_t row = 0; row < m_sheet.rows.size(); ++row) {
            const std::optional<int> place = fileOf(m_grades.handIns.students[row]);
            m_sheet.rows[row].entries.push_back(
                place ? entryOf(*place) : Entry{.detail = tr("Nothing was handed in for this.")});
        }
    }

    /// Without the lesson, its questions are taken to be the steps that anyone answered.
    std::map<QString, std::set<int>> questionsByLesson() const
    {
        std::map<QString, std::set<int>> questions;
        for (const auto& [place, graded] : m_grades.answers) {
            std::set<int>& steps = questions[answersAt(place)->lesson];
            for (int step = 1; step <= (graded.lesson ? std::ssize(graded.lesson->steps) : Lesson::MaxSteps);
                 ++step) {
                if (graded.lesson ? graded.lesson->steps[step - 1].task == LessonStep::Task::Predict
                                  : graded.byStep.contains(step)) {
                    steps.insert(step);
                }
            }
        }
        return questions;
    }

    /// Without a condition, it is about whether the map is valid.
    Entry entryOfMap(int place, const Condition* condition) const
    {
        const auto found = m_grades.maps.find(place);
        if (found == m_grades.maps.end()) {
            return {Grade::Unknown, {}, tr("This map has not been checked."), place};
        }
        const ClassGrades::OfMap& map = found->second;
        if (!map.problem.isEmpty()) {
            return {Grade::Wrong, condition ? QString() : map.problem, map.problem, place};
        }
        if (!condition) {
            return {Grade::Right, {}, (tr("The map is valid.") + ' ' + map.readingNotes).trimmed(), place};
        }
        const auto unmet = std::ranges::find(map.unmet, condition->text, &Graded::Shortfall::condition);
        if (unmet == map.unmet.end()) {
            return {Grade::Right, {}, tr("The map meets %1.").arg(condition->title()), place};
        }
        if (!unmet->found) {
            return {Grade::Wrong,
                    {},
                    tr("The map needs %1, and that figure is not known for such a level.")
                        .arg(condition->title()),
                    place};
        }
        const QString figure = QString::number(*unmet->found, 'g', 10);
        return {Grade::Wrong, figure, tr("The map needs %1, and has %2.").arg(condition->title(), figure),
                place};
    }

    Entry entryOfAnswer(int place, int step) const
    {
        const GradedAnswers& graded = m_grades.answers.at(place);
        const auto answer = answersAt(place)->byStep.find(step);
        const bool isInLesson = graded.lesson && step <= std::ssize(graded.lesson->steps);
        const LessonStep* asked = isInLesson ? &graded.lesson->steps[step - 1] : nullptr;
        QString question = asked ? asked->say.simplified() : QString();
        if (asked && asked->question != Question::Choice) {
            question += ' ' + LessonText::question(*asked);
        }
        if (answer == answersAt(place)->byStep.end()) {
            return {.detail = tr("%1\nIt was not answered.").arg(question).trimmed()};
        }
        const QString given = Words::excerpt(answer->second.given);
        const auto& [grade, rightAnswers] = graded.byStep.at(step);
        if (rightAnswers.isEmpty()) {
            return {grade, given,
                    tr("The answer was “%1”. It cannot be marked without the lesson that asked for it.")
                        .arg(given)};
        }
        QString verdict = tr("The answer was “%1”, which is right.").arg(given);
        if (grade == Grade::Wrong) {
            verdict = tr("The answer was “%1”. The right one is “%2”.").arg(given, rightAnswers.first());
        } else if (grade == Grade::Unknown) {
            verdict = tr("The answer was “%1”. By the shortest way it is “%2”, but the file does not say "
                         "which way was walked.")
                          .arg(given, rightAnswers.first());
        }
        return {grade, grade == Grade::Right ? QString() : given, question + '\n' + verdict, place, step};
    }

    Entry entryOfRun(int place, int maze) const
    {
        const ProgrammingTask::Level& level = m_grades.task->levels[maze];
        if (const Result<QString>& source = *m_files[place].source; !source) {
            return {Grade::Wrong, tr("Cannot be read"), source.error().text()};
        }
        const auto runs = m_grades.runs.find(place);
        if (runs == m_grades.runs.end() || maze >= std::ssize(runs->second)) {
            return {Grade::Unknown, {}, tr("%1: the program has not been run on it.").arg(level.title)};
        }
        const Trial::Attempt& attempt = runs->second[maze];
        const StatusText result = RunText::result(*attempt.run, level.leastCost);
        const QString detail = tr("%1: %2.\n%3").arg(level.title, result.headline, result.message);
        if (!attempt.run->failure().isEmpty()) {
            return {Grade::Unknown, result.headline, detail};
        }
        if (attempt.isWon()) {
            return {Grade::Right, Words::moves(attempt.run->referee().state().moves), detail, place, maze};
        }
        return {Grade::Wrong, result.headline, detail, place, maze};
    }

    QStringList notesOn(int place) const
    {
        const HandIn& file = m_files[place];
        QStringList notes;
        if (file.answers && !*file.answers) {
            notes
                << tr("%1 cannot be read: %2").arg(file.name, Words::printable(file.answers->error().text()));
        }
        if (const auto map = m_grades.maps.find(place);
            map != m_grades.maps.end() && !map->second.sameAs.isEmpty()) {
            notes << tr("The map is the same as %1.").arg(map->second.sameAs);
        }
        if (const Answers* answers = answersAt(place); answers && answers->attempts > 1) {
            notes << tr("The answers are those of attempt %1.").arg(answers->attempts);
        }
        const auto graded = m_grades.answers.find(place);
        const auto isUnasked = [](const auto& step) { return step.second.rightAnswers.isEmpty(); };
        if (graded != m_grades.answers.end() && graded->second.lesson &&
            std::ranges::any_of(graded->second.byStep, isUnasked)) {
            notes << tr("Some answers are to steps that ask nothing, so the lesson may have been changed.");
        }
        if (file.kind == Kind::Program && !m_grades.task) {
            notes << tr("The program has not been run.");
        }
        return notes;
    }

    const ClassGrades& m_grades;
    const std::vector<HandIn>& m_files;
    GradeSheet m_sheet;
};

} // namespace

QString GradeSheet::Entry::text() const
{
    return (std::array{"✓ ", "✗ ", "? ", ""}[static_cast<int>(grade)] + remark).trimmed();
}

int GradeSheet::Row::count(Grade grade) const
{
    return static_cast<int>(std::ranges::count(entries, grade, &Entry::grade));
}

GradeSheet GradeSheet::of(const ClassGrades& grades)
{
    SheetMaker maker(grades);
    maker.addMaps();
    maker.addAnswers();
    maker.addPrograms();
    GradeSheet sheet = maker.take();
    std::ranges::transform(sheet.columns, std::back_inserter(sheet.groups), &Column::group);
    sheet.groups.removeDuplicates();
    if (sheet.groups.size() == 1) {
        sheet.groups.clear();
    }
    return sheet;
}

QStringList GradeSheet::headings(const QString& separator) const
{
    QStringList all{tr("Student"), tr("Total"), tr("Out of")};
    for (const QString& group : groups) {
        all << group + separator + tr("points");
    }
    for (const Column& column : columns) {
        all << column.group + separator + column.part;
    }
    return all << tr("Notes") << tr("Files");
}

QStringList GradeSheet::fieldsOf(const Row& row) const
{
    // A total that may still rise is no number, so that neither a reader nor a spreadsheet takes it for the
    // mark.
    const auto totalOf = [&](const std::optional<QString>& group) {
        int points = 0;
        bool mayRise = !group && row.hasProgramNotRun;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (!group || columns[column].group == group) {
                points += row.entries[column].grade == Grade::Right ? 1 : 0;
                mayRise = mayRise || row.entries[column].grade == Grade::Unknown;
            }
        }
        return QString::number(points) + (mayRise ? " + ?" : "");
    };
    QStringList fields{row.student, totalOf(std::nullopt), QString::number(columns.size())};
    std::ranges::transform(groups, std::back_inserter(fields), totalOf);
    std::ranges::transform(row.entries, std::back_inserter(fields), &Entry::text);
    QStringList notes = row.notes;
    if (const int unknown = row.count(Grade::Unknown); unknown > 0) {
        notes.prepend(tr("%1 not marked.").arg(unknown));
    }
    return fields << notes.join(' ') << row.files.join(", ");
}

TextTable GradeSheet::toTable() const
{
    TextTable table{headings(": ")};
    for (const Row& row : rows) {
        table.rows.push_back(fieldsOf(row));
    }
    return table;
}

} // namespace mazewright
