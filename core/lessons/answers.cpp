#include "core/lessons/answers.h"

#include "core/formats/json.h"
#include "core/lessons/lesson.h"
#include "core/store/json_file.h"
#include "core/text/words.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace mazewright {

int Answers::rightCount() const
{
    return static_cast<int>(
        std::ranges::count_if(byStep, [](const auto& entry) { return entry.second.isRight(); }));
}

QByteArray Answers::toJson() const
{
    QJsonArray list;
    for (const auto& [step, answer] : byStep) {
        list.append(QJsonObject{{"step", step}, {"given", answer.given}, {"wanted", answer.wanted}});
    }
    return QJsonDocument(QJsonObject{{"version", Version},
                                     {"student", student},
                                     {"lesson", lesson},
                                     {"questions", questions},
                                     {"answers", list}})
        .toJson();
}

bool Answers::isFile(const MapSource& source)
{
    static const QRegularExpression Named(R"(\.answers(\.txt|\.json)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return source.path().contains(Named);
}

Result<Answers, QString> Answers::load(const MapSource& source)
{
    const auto bytes = source.readBytes();
    const auto file = bytes ? parseJsonObject(*bytes) : bytes.error().cause;
    if (!file) {
        return file.error();
    }
    if ((*file)["version"].toInt() > Version) {
        return tr("it needs a later Mazewright");
    }
    if ((*file)["version"] != Version || !(*file)["student"].isString() || !(*file)["answers"].isArray()) {
        return tr("it lacks the version, the student or the answers");
    }
    Answers answers{(*file)["student"].toString(), (*file)["lesson"].toString(),
                    (*file)["questions"].toInt()};
    for (const QJsonValue entry : (*file)["answers"].toArray()) {
        const int step = entry["step"].toInt();
        if (step < 1 || step > Lesson::MaxSteps || !entry["given"].isString() ||
            !entry["wanted"].isString()) {
            return tr("answer %1 lacks its step, what was given or what was wanted")
                .arg(answers.byStep.size() + 1);
        }
        answers.byStep.emplace(step, Answer{entry["given"].toString(), entry["wanted"].toString()});
    }
    return answers;
}

TextTable Answers::tableOf(const std::vector<MapSource>& files)
{
    std::vector<Result<Answers, QString>> all;
    std::set<int> steps;
    for (const MapSource& file : files) {
        if (const auto& answers = all.emplace_back(load(file))) {
            for (const auto& entry : answers->byStep) {
                steps.insert(entry.first);
            }
        }
    }
    TextTable table{{tr("student"), tr("lesson"), tr("right"), tr("questions")}};
    for (const int step : steps) {
        table.headings << tr("step %1").arg(step);
    }
    table.headings << tr("file");
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Answers answers =
            all[index] ? *all[index] : Answers{.lesson = tr("Cannot be read: %1").arg(all[index].error())};
        QStringList& row = table.rows.emplace_back(
            QStringList{Words::printable(answers.student), Words::printable(answers.lesson)});
        row << (all[index]
                    ? QStringList{QString::number(answers.rightCount()), QString::number(answers.questions)}
                    : QStringList(2));
        for (const int step : steps) {
            const auto found = answers.byStep.find(step);
            row << (found == answers.byStep.end() ? QString()
                    : found->second.isRight()     ? "✓"
                                                  : "✗ " + Words::excerpt(found->second.given));
        }
        row << Words::printable(files[index].name());
    }
    return table;
}

} // namespace mazewright
