#include "core/analysis/states/state_space.h"
#include "core/files/json_file.h"
#include "core/formats/decode.h"
#include "core/formats/text/level.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_checker.h"
#include "core/models/map_model.h"
#include "core/text/score_text.h"
#include "core/text/search_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <QJsonValueConstRef>
#include <QRegularExpression>

#include <map>

namespace mazewright {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

/// A lesson takes its verdicts, routes and answers at once.
bool isSmallEnoughForALesson(const Draft& level)
{
    if (!level.changesBoard()) {
        return stateCountOf(level) <= MapModel::MaxStatesAtOnce &&
               (level.movement().isWalking() || stateCountOf(level) <= StatesInAFrame);
    }
    const std::optional<Report> report = MapModel::reportAtOnce(level);
    return report && (!report->tiles || countStatesUpTo(MapModel::MaxStatesAtOnce, *report->tiles));
}

constexpr qsizetype MaxBytes = 1 << 20;
constexpr std::int64_t MaxCells = 10'000;

/// Reads the fields of one JSON object. After a mistake it goes on with defaults, and keeps only the first.
class Form {
public:
    Form(const QJsonValue& value, QString place, std::optional<Error>& mistake, const QStringList& known)
        : m_object(value.toObject()), m_place(std::move(place)), m_mistake(mistake)
    {
        if (!value.isObject() && !mistake) {
            mistake = Error{ErrorCode::Invalid, m_place, Lessons::tr("It must be an object in { }.")};
        }
        for (const QString& key : m_object.keys()) {
            require(known.isEmpty() || known.contains(key), key,
                    Lessons::tr("It is not one of the fields %1.").arg(known.join(", ")));
        }
    }

    bool has(const QString& key) const { return m_object.contains(key); }
    QJsonValue operator[](const QString& key) const { return m_object[key]; }

    bool require(bool holds, const QString& key, const QString& sentence) const
    {
        if (!holds) {
            fail(key, has(key) ? sentence : Lessons::tr("It is missing."));
        }
        return holds;
    }

    void fail(const QString& key, const QString& sentence) const
    {
        if (!m_mistake) {
            const QString place = Lessons::tr("%1, field “%2”").arg(m_place, Words::printable(key.left(40)));
            m_mistake = Error{ErrorCode::Invalid, place, sentence};
        }
    }

    QString text(const QString& key) const
    {
        const QString given = m_object[key].toString();
        require(!given.isEmpty() && given.size() <= Lesson::MaxCharacters, key,
                Lessons::tr("It must be text of 1 to %n character(s).", nullptr, Lesson::MaxCharacters));
        return Words::printable(given, u"\n");
    }

    int choice(const QString& key, const QStringList& names) const
    {
        const auto index = static_cast<int>(names.indexOf(m_object[key].toString()));
        return require(index >= 0, key, Lessons::tr("It must be one of %1.").arg(names.join(", "))) ? index
                                                                                                    : 0;
    }

    Rulebook rules() const
    {
        const auto given = parseRulebook(m_object["rules"].toString().toStdString());
        return require(bool(given), "rules",
                       given ? QString() : Words::sentence(ScoreText::describe(given.error())))
                   ? *given
                   : classicRules();
    }

    std::vector<Algorithm> searches() const
    {
        const QJsonArray names =
            m_object["search"].isArray() ? m_object["search"].toArray() : QJsonArray{m_object["search"]};
        std::vector<Algorithm> found;
        for (const QJsonValueConstRef name : names) {
            if (const auto algorithm = findAlgorithm(name.toString().toStdString())) {
                found.push_back(*algorithm);
            }
        }
        require(std::ssize(found) == names.size() && (found.size() == 1 || found.size() == 2), "search",
                Lessons::tr("It must be one or two of %1.").arg(SearchText::algorithmNames()));
        return found;
    }

    Cell cell(const QString& key) const
    {
        const QJsonArray pair = m_object[key].toArray();
        const bool isCell = pair.size() == 2 && pair[0].toInt() > 0 && pair[1].toInt() > 0;
        return require(isCell, key, Lessons::tr("It must be [row, column], counted from 1."))
                   ? toCell({pair[0].toInt(), pair[1].toInt()})
                   : Cell{};
    }

    std::vector<LessonChoice> choices() const
    {
        std::vector<LessonChoice> all;
        for (const QJsonValueConstRef entry : m_object["choices"].toArray()) {
            const Form form(entry, Lessons::tr("%1, choice %2").arg(m_place, QString::number(all.size() + 1)),
                            m_mistake, {"text", "right", "feedback"});
            form.require(!form.has("right") || form["right"].isBool(), "right",
                         Lessons::tr("It must be true or false."));
            const bool hasFeedback = form.has("feedback") && form["feedback"] != QString("");
            all.push_back({form.text("text").simplified(), form["right"].toBool(),
                           hasFeedback ? form.text("feedback") : QString()});
        }
        const QString fault = faultOf(all);
        require(fault.isEmpty(), "choices", fault);
        return all;
    }

    /// Without `actions` it takes any steps.
    Route route(const QString& key, const std::optional<ActionList>& actions) const
    {
        if (!actions) {
            return parseAnyRoute(text(key).toStdString()).value_or(Route());
        }
        const auto given = parseRoute(text(key).toStdString(), *actions);
        const bool isRoute = require(given && !given->empty(), key,
                                     given ? Lessons::tr("It has no move.")
                                           : Words::sentence(TurnText::describe(given.error())));
        return isRoute ? *given : Route();
    }

    Draft draft(const QString& key) const
    {
        std::vector<Row> rows;
        for (const QJsonValueConstRef row : m_object[key].toArray()) {
            require(row.isString(), key, Lessons::tr("Row %1 must be text.").arg(rows.size() + 1));
            rows.emplace_back(row.toString().toStdString());
        }
        Draft result(std::move(rows));
        if (const std::string lines = result.rowsText(); isLevelText(lines)) {
            const ReadResult level = readLevel(lines, Reading::Native);
            result = require(bool(level), key, level ? QString() : level.error().toError().sentence)
                         ? level->draft
                         : Draft();
            require(isSmallEnoughForALesson(result), key,
                    Lessons::tr("It has too many states to be proved as the lesson goes; remove a gem, a key "
                                "or a crate, or make it smaller."));
        }
        const Size size = result.extent();
        const bool fits =
            size.cellCount() > 0 && size.cellCount() <= MaxCells && std::max(size.rows, size.cols) <= MaxSide;
        return require(
                   fits, key,
                   Lessons::tr("It must be a list of rows, with 1 to %n cell(s) in all.", nullptr, MaxCells))
                   ? result
                   : Draft();
    }

private:
    QJsonObject m_object;
    QString m_place;
    std::optional<Error>& m_mistake;
};

void readTask(const Form& form, const std::optional<ActionList>& actions, LessonStep& step)
{
    using Task = LessonStep::Task;
    for (const auto& [key, task] : {std::pair("play", Task::Play),
                                    {"move", Task::Move},
                                    {"reach", Task::Reach},
                                    {"predict", Task::Predict}}) {
        if (form.has(key) &&
            form.require(step.task == Task::None, key,
                         Lessons::tr("A step takes only one of play, move, reach and predict."))) {
            step.task = task;
        }
    }
    if (step.task == Task::Play || step.task == Task::Move) {
        step.moves = form.route(step.task == Task::Play ? "play" : "move", actions);
    } else if (step.task == Task::Reach) {
        step.cell = form.cell("reach");
    } else if (step.task == Task::Predict) {
        step.question = static_cast<Question>(form.choice("predict", questionNames()));
        step.moves = form.has("after") ? form.route("after", actions) : Route();
        step.cell = step.question == Question::Observation ? form.cell("cell") : Cell{};
        step.choices = step.question == Question::Choice ? form.choices() : std::vector<LessonChoice>();
    }
    form.require(!form.has("after") || step.task == Task::Predict, "after",
                 Lessons::tr("It goes only with predict."));
    form.require(!form.has("cell") || step.question == Question::Observation, "cell",
                 Lessons::tr("It goes only with the prediction of an observation."));
    form.require(!form.has("choices") || step.question == Question::Choice, "choices",
                 Lessons::tr("It goes only with \"predict\": \"choice\"."));
}

enum class Steps { MustBePossible, MayBeUnfinished };

/// `shown` is the map of the step before.
LessonStep readStep(const Form& form, const std::map<QString, Draft>& maps, const Draft& shown,
                    LessonView view, Steps demand)
{
    LessonStep step{.say = form.text("say"), .resets = form["reset"].toBool(), .view = view};
    form.require(!form.has("reset") || form["reset"].isBool(), "reset",
                 Lessons::tr("It must be true or false."));
    if (const auto map = maps.find(form["map"].toString());
        form.has("map") &&
        form.require(map != maps.end(), "map", Lessons::tr("It must be “main” or a name from “maps”."))) {
        step.map = map->second;
    }
    step.rules = form.has("rules") ? std::optional(form.rules()) : std::nullopt;
    step.from = form.has("from") ? std::optional(form.cell("from")) : std::nullopt;
    if (form.has("show")) {
        step.view = static_cast<LessonView>(form.choice("show", lessonViewNames()));
    }
    step.searches = form.has("search") ? form.searches() : std::vector<Algorithm>();
    if (const double discount = form["plan"].toDouble(-1);
        form.has("plan") && form.require(discount >= 0 && discount <= 1, "plan",
                                         Lessons::tr("It must be a discount from 0 to 1."))) {
        step.plan = discount;
    }
    readTask(form,
             demand == Steps::MustBePossible ? std::optional(step.map.value_or(shown).actions())
                                             : std::nullopt,
             step);
    return step;
}

Result<Lesson> parseLesson(const QByteArray& bytes, Steps demand)
{
    if (demand == Steps::MustBePossible && bytes.size() > MaxBytes) {
        return Error{
            ErrorCode::TooLarge, {}, Lessons::tr("The file is larger than a lesson's limit of 1 MiB.")};
    }
    const auto object = parseJsonObject(bytes);
    if (!object) {
        return object.error();
    }
    if (const int version = (*object)["version"].toInt(); version > Lesson::Version) {
        return Error{
            ErrorCode::LaterVersion,
            {},
            Lessons::tr("The lesson is of version %1, which needs a later Mazewright.").arg(version)};
    }
    std::optional<Error> mistake;
    const Form top(*object, Lessons::tr("the lesson"), mistake,
                   {"version", "title", "rules", "seed", "map", "maps", "steps"});
    top.require(top["version"].toInt() >= 1, "version",
                Lessons::tr("It must be from 1 to %1.").arg(Lesson::Version));
    top.require(!top.has("seed") || top["seed"].toInt(-1) >= 0, "seed",
                Lessons::tr("It must be a whole number from 0."));
    Lesson lesson{.title = top.text("title").simplified(),
                  .seed = static_cast<std::uint32_t>(top["seed"].toInt())};
    std::map<QString, Draft> maps{{"main", top.draft("map")}};
    for (const QString& name : top["maps"].toObject().keys()) {
        top.require(maps.emplace(name, Form(top["maps"], "maps", mistake, {}).draft(name)).second, "maps",
                    Lessons::tr("“main” is the name of the lesson's own map."));
    }
    top.require(!top.has("maps") || top["maps"].isObject(), "maps",
                Lessons::tr("It must be an object in { }."));
    const Rulebook rules = top.has("rules") ? top.rules() : classicRules();
    const QJsonArray steps = top["steps"].toArray();
    top.require(!steps.isEmpty() && steps.size() <= Lesson::MaxSteps, "steps",
                Lessons::tr("It must be a list of 1 to %n step(s).", nullptr, Lesson::MaxSteps));
    LessonChecker checker(lesson.seed);
    Draft shown = maps["main"];
    for (qsizetype index = 0; index < steps.size() && !mistake; ++index) {
        const Form form(steps[index], Lessons::tr("step %1").arg(index + 1), mistake,
                        {"say", "map", "rules", "from", "reset", "show", "play", "move", "reach", "predict",
                         "after", "cell", "search", "plan", "choices"});
        LessonStep step =
            readStep(form, maps, shown, index > 0 ? lesson.steps.back().view : LessonView::History, demand);
        shown = step.map.value_or(shown);
        if (index == 0) {
            step.map = step.map.value_or(maps["main"]);
            step.rules = step.rules.value_or(
                top.has("rules") ? rules : rulebookOf(step.map->header().get()).value_or(rules));
        }
        const bool isChecked = demand == Steps::MustBePossible && !mistake;
        if (const auto fault = isChecked ? checker.take(step) : std::nullopt) {
            form.fail(fault->field, fault->sentence);
        }
        lesson.steps.push_back(std::move(step));
    }
    if (mistake) {
        return *mistake;
    }
    return lesson;
}

} // namespace

Result<Lesson> readLesson(const QByteArray& bytes)
{
    return parseLesson(bytes, Steps::MustBePossible);
}

Result<Lesson> readUnfinishedLesson(const QByteArray& bytes)
{
    return parseLesson(bytes, Steps::MayBeUnfinished);
}

Result<Lesson> loadLesson(const MapSource& source)
{
    const auto bytes = source.readBytes();
    return bytes ? readLesson(*bytes) : bytes.error().toError();
}

bool isLesson(const MapSource& source)
{
    const QFileInfo file(source.isUnsaved() ? source.text() : source.path());
    // An editor may have added an extension of its own.
    static const QRegularExpression Named(R"(\.lesson(\.txt|\.json)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (!QStringList{"json", "txt"}.contains(file.suffix().toLower()) || !file.isFile() ||
        file.size() > MaxBytes || file.fileName().contains(Named)) {
        return file.fileName().contains(Named);
    }
    static const QRegularExpression Keys(QStringLiteral("[\"“]steps[\"”].*[\"“]say[\"”]"),
                                         QRegularExpression::DotMatchesEverythingOption);
    const auto bytes = source.readBytes();
    const auto text = bytes ? decodeText(*bytes) : bytes.error();
    return text && QString::fromUtf8(text->utf8).contains(Keys);
}

} // namespace mazewright
