#include "core/store/values_file.h"

#include "core/agents/planner.h"
#include "core/files/json_file.h"
#include "core/formats/decode.h"
#include "core/text/json.h"
#include "core/text/movement_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonValueConstRef>
#include <QLocale>
#include <Qt>

namespace mazewright {

namespace {

struct ValuesFile {
    Q_DECLARE_TR_FUNCTIONS(ValuesFile)
};

/// Nothing unless it is a list of numbers.
std::optional<std::vector<double>> numbersIn(const QJsonValue& list)
{
    std::vector<double> numbers;
    for (const QJsonValueConstRef item : list.toArray()) {
        if (!item.isDouble()) {
            return std::nullopt;
        }
        numbers.push_back(item.toDouble());
    }
    return list.isArray() ? std::optional(numbers) : std::nullopt;
}

Result<Draft> draftOfValues(const QJsonObject& file)
{
    QByteArray text;
    for (const QJsonValueConstRef row : file["map"].toArray()) {
        text += row.toString().toUtf8() + '\n';
    }
    // Pieces need no level's first line here, and a map without any stays plain.
    const bool hasPieces =
        std::ranges::any_of(text, [](char symbol) { return isPiece(static_cast<unsigned char>(symbol)); });
    const ReadResult map = readMap(text, {.reading = Reading::Native, .hasPieces = hasPieces});
    if (!map) {
        return Error{ErrorCode::Invalid,
                     {},
                     ValuesFile::tr("“map” must be a list of rows: %1.").arg(map.error().cause)};
    }
    if (!file.contains("movement")) {
        return map->draft;
    }
    const auto movement = parseMovement(file["movement"].toString().toStdString());
    if (!movement) {
        return Error{
            ErrorCode::Invalid,
            {},
            ValuesFile::tr("Its “movement” is not valid: %1.").arg(MovementText::describe(movement.error()))};
    }
    return map->draft.withMovement(*movement);
}

/// Version 1 has four numbers for each cell and each set of things held, and no other rows.
int valuesVersionFor(const Movement& movement)
{
    return movement.actions() == Walking && !movement.hasHeading() ? 1 : 2;
}

Error badRowOfValues(int row, const ActionList& actions)
{
    const QString names = Words::list(Words::directions({actions.begin(), actions.end()}));
    return {ErrorCode::Invalid,
            {},
            ValuesFile::tr("The row q[%1] must be %n number(s), for %2.", nullptr, actions.size())
                .arg(row)
                .arg(names)};
}

} // namespace

QString LearntValues::whyNotFor(const Draft& draft)
{
    return draft.changesBoard()
               ? ValuesFile::tr("a values file numbers its states in advance, so it cannot hold a level with "
                                "crates, pads, switches, bars, cracked floor or a chaser")
               : QString();
}

Policy LearntValues::policyOn(const Maze& maze) const
{
    const std::vector<State> states = statesInPlay(maze, rules.value_or(classicRules()));
    Table<double> values(0, q.columns());
    for (const State& state : states) {
        std::ranges::copy(q[maze.numberOf(state)], values.addRow().begin());
    }
    return {maze, indexOf(maze, states), std::move(values)};
}

QByteArray LearntValues::toJson() const
{
    QJsonArray table;
    for (int state = 0; state < q.rows(); ++state) {
        QJsonArray row;
        std::ranges::copy(q[state], std::back_inserter(row));
        table.append(row);
    }
    QJsonObject file{
        {"version", valuesVersionFor(draft.movement())},
        {"map", QJsonArray::fromStringList(toQString(draft.rowsText()).split('\n', Qt::SkipEmptyParts))},
        {"q", table}};
    addMovement(file, draft.movement(), draft.actions());
    if (rules) {
        file["rules"] = toQString(toText(*rules));
    }
    // Spliced in as text, as millions of episodes would not fit in a QJsonDocument.
    QByteArray text = toJsonLine(file).chopped(1) + R"(,"returns":[)";
    for (const double& total : returns) {
        text += (&total == returns.data() ? "" : ",") +
                QByteArray::number(total, 'g', QLocale::FloatingPointShortest);
    }
    return text + "]}\n";
}

bool isValuesFile(const MapSource& source)
{
    if (!source.path().endsWith(".json", Qt::CaseInsensitive) || !QFileInfo(source.path()).isFile()) {
        return false;
    }
    const auto bytes = source.readBytes();
    const auto text = bytes ? decodeText(*bytes) : bytes.error();
    return text && text->utf8.contains(R"("q")") && text->utf8.contains(R"("map")");
}

Result<LearntValues> loadValues(const MapSource& source)
{
    const auto bytes = source.readBytes();
    const auto file = bytes ? parseJsonObject(*bytes) : bytes.error().toError();
    if (!file) {
        return file.error();
    }
    if ((*file)["version"].toInt() > LearntValues::LatestVersion) {
        return Error{ErrorCode::LaterVersion, {}, ValuesFile::tr("It needs a later Mazewright.")};
    }
    if ((*file)["version"].toInt() < 1) {
        return Error{ErrorCode::Invalid, {}, ValuesFile::tr("“version” must be 1 or 2.")};
    }
    const auto draft = draftOfValues(*file);
    if (!draft) {
        return draft.error();
    }
    if (const QString refusal = LearntValues::whyNotFor(*draft); !refusal.isEmpty()) {
        return Error{ErrorCode::Invalid, {}, Words::sentence(refusal)};
    }
    if (stateCountOf(*draft) > Planner::MaxStates) {
        return Error{ErrorCode::TooLarge,
                     {},
                     ValuesFile::tr("Its map has more than %n state(s).", nullptr, Planner::MaxStates)};
    }
    const Report report = validate(*draft);
    if (!report.maze) {
        return Error{
            ErrorCode::Invalid,
            {},
            ValuesFile::tr("Its map is not valid: %1.").arg(ProblemText::describe(report.problems.front()))};
    }
    const QJsonArray table = (*file)["q"].toArray();
    if (table.size() != report.maze->stateCount()) {
        return Error{
            ErrorCode::Invalid,
            {},
            ValuesFile::tr("“q” has %n row(s), but needs one for each of the map's %1, walls included.",
                           nullptr, table.size())
                .arg(ValuesFile::tr("%n state(s)", nullptr, report.maze->stateCount()))};
    }
    LearntValues values{*draft, findRulebook((*file)["rules"].toString().toStdString()),
                        Table<double>(0, report.maze->actions().size())};
    for (const QJsonValueConstRef row : table) {
        const auto numbers = numbersIn(row);
        if (!numbers || std::ssize(*numbers) != values.q.columns()) {
            return badRowOfValues(values.q.rows(), report.maze->actions());
        }
        std::ranges::copy(*numbers, values.q.addRow().begin());
    }
    const auto returns = file->contains("returns") ? numbersIn((*file)["returns"]) : std::vector<double>();
    if (!returns) {
        return Error{ErrorCode::Invalid,
                     {},
                     ValuesFile::tr("“returns” must be a list of numbers, one for each episode.")};
    }
    values.returns = *returns;
    return values;
}

} // namespace mazewright
