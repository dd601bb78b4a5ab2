#include "core/formats/read_map.h"

#include "core/formats/markers.h"
#include "core/formats/readers.h"
#include "core/text/note_text.h"
#include "core/text/words.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace mazewright {

namespace {

constexpr std::size_t MaxReadings = 4;
/// A file may leave open what its symbols mean, which value is wall, and where its ends are.
constexpr int MaxQuestions = 3;

/// Answering one question may raise the next, so each reading is tried, and extended until none is left.
void addCompleteReadings(std::vector<Interpretation>& complete, const QByteArray& bytes,
                         const ReadOptions& options, const Interpretation& earlier, const ReadError& question,
                         int questionsLeft)
{
    for (const Interpretation& answer : question.readings) {
        if (complete.size() == MaxReadings || questionsLeft == 0) {
            return;
        }
        const ReadOptions answers = ReadOptions().with(earlier).with(answer);
        const Interpretation both{answers.wall, answers.assigned, answers.start, answers.exit};
        const ReadResult map = readAnyFormat(bytes, options.with(both));
        if (map) {
            complete.push_back(both);
        } else {
            addCompleteReadings(complete, bytes, options, both, map.error(), questionsLeft - 1);
        }
    }
}

/// As it is typed in a shell.
QString commandTextOf(const Interpretation& reading)
{
    static const QRegularExpression Special(R"([^\w,.=-])");
    QStringList arguments = reading.arguments();
    for (QString& argument : arguments) {
        if (argument.contains(Special)) {
            argument = '\'' + argument.replace('\'', R"('\'')") + '\'';
        }
    }
    return Words::printable(arguments.join(' '));
}

ReadError withCompleteReadings(ReadError error, const QByteArray& bytes, const ReadOptions& options)
{
    std::vector<Interpretation> complete;
    addCompleteReadings(complete, bytes, options, {}, error, MaxQuestions);
    error.readings = complete;
    if (complete.size() == 1) {
        error.option = QCoreApplication::translate("LoadedMap", "the likeliest reading is %1")
                           .arg(commandTextOf(complete[0]));
    } else if (complete.size() > 1) {
        error.option =
            QCoreApplication::translate("LoadedMap", "the likeliest reading is %1, and the next is %2")
                .arg(commandTextOf(complete[0]), commandTextOf(complete[1]));
    }
    return error;
}

/// A values file is read for its rows like any other JSON, but they make no sense without its movement.
std::optional<Movement> movementOfValuesFile(const QByteArray& bytes)
{
    if (!bytes.contains(R"("movement")") || !bytes.contains(R"("q")")) {
        return std::nullopt;
    }
    const auto movement = parseMovement(QJsonDocument::fromJson(bytes)["movement"].toString().toStdString());
    return movement ? std::optional(*movement) : std::nullopt;
}

} // namespace

ReadOptions ReadOptions::with(const Interpretation& chosen) const
{
    ReadOptions options = *this;
    options.wall = chosen.wall ? chosen.wall : wall;
    options.start = chosen.start ? chosen.start : start;
    options.exit = chosen.exit ? chosen.exit : exit;
    options.assigned.insert(options.assigned.end(), chosen.assigned.begin(), chosen.assigned.end());
    return options;
}

QString LoadedMap::optionFor(const Problem& problem) const
{
    constexpr qsizetype MaxQuoted = 5;
    if (problem.code != ProblemCode::UnknownSymbol || !isForeign || problem.symbol == BadBytes) {
        return {};
    }
    QStringList fields;
    for (const FileSymbol& symbol : symbols) {
        if (problem.symbol == LongField && !symbol.meaning && symbol.text.size() > 1 &&
            fields.size() < MaxQuoted) {
            fields << NoteText::quoted(symbol.text);
        }
    }
    return fields.isEmpty() ? QCoreApplication::translate("LoadedMap", "--as FROM=TO says what it stands for")
                            : QCoreApplication::translate("LoadedMap", "--as FROM=TO gives a meaning to %1")
                                  .arg(Words::list(fields));
}

Report LoadedMap::report(const std::stop_token& stop) const
{
    Report result = validate(draft, stop);
    for (const Problem& problem : blocked) {
        const ProblemCode missing =
            problem.code == ProblemCode::BlockedStart ? ProblemCode::NoStart : ProblemCode::NoExit;
        std::ranges::replace_if(
            result.problems, [missing](const Problem& each) { return each.code == missing; }, problem);
    }
    for (Problem& problem : result.problems) {
        problem.isStandIn =
            problem.code == ProblemCode::UnknownSymbol && standIns.find(problem.symbol) != standIns.npos;
    }
    if (cutShort && result.problems.size() < Report::MaxProblems) {
        result.problems.push_back(*cutShort);
    }
    return result;
}

ReadResult readMap(const QByteArray& bytes, const ReadOptions& options)
{
    if (bytes.size() > MaxFileBytes) {
        return fileTooLarge();
    }
    ReadResult map = readAnyFormat(bytes, options);
    if (!map) {
        return withCompleteReadings(map.error(), bytes, options);
    }
    placeGivenMarkers(*map, options);
    const auto movement =
        options.movement || !map->isForeign ? options.movement : movementOfValuesFile(bytes);
    if (movement) {
        map->draft = map->draft.asLevel().withMovement(*movement);
    }
    return map;
}

} // namespace mazewright
