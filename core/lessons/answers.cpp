#include "core/lessons/answers.h"

#include "core/files/json_file.h"
#include "core/lessons/lesson.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mazewright {

QJsonObject toJson(const Walks& walks)
{
    QJsonObject object;
    for (const auto& [step, route] : walks) {
        object[QString::number(step)] = toQString(toLetters(route));
    }
    return object;
}

Walks toWalks(const QJsonValue& value)
{
    const QJsonObject object = value.toObject();
    Walks walks;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const int step = entry.key().toInt();
        const std::optional<Route> route = parseAnyRoute(entry.value().toString().toStdString());
        if (step > 0 && route) {
            walks[step] = *route;
        }
    }
    return walks;
}

QJsonObject Answers::toJson() const
{
    QJsonArray list;
    for (const auto& [step, answer] : byStep) {
        QJsonObject entry{{"step", step}, {"given", answer.given}, {"wanted", answer.wanted}};
        if (!answer.walks.empty()) {
            entry["walks"] = mazewright::toJson(answer.walks);
        }
        list.append(entry);
    }
    return {
        {"version", Version},     {"student", student},   {"lesson", lesson}, {"fingerprint", fingerprint},
        {"questions", questions}, {"attempts", attempts}, {"answers", list}};
}

Result<Answers> Answers::fromJson(const QJsonObject& file)
{
    if (file["version"].toInt() > Version) {
        return Error{ErrorCode::LaterVersion, {}, tr("It needs a later Mazewright.")};
    }
    if (file["version"] != Version || !file["student"].isString() || !file["answers"].isArray()) {
        return Error{ErrorCode::Invalid, {}, tr("It lacks the version, the student or the answers.")};
    }
    Answers answers{.student = file["student"].toString(),
                    .lesson = file["lesson"].toString(),
                    .fingerprint = file["fingerprint"].toString(),
                    .questions = file["questions"].toInt(),
                    .attempts = std::max(file["attempts"].toInt(), 1)};
    for (const QJsonValue entry : file["answers"].toArray()) {
        const int step = entry["step"].toInt();
        if (step < 1 || step > Lesson::MaxSteps || !entry["given"].isString()) {
            return Error{ErrorCode::Invalid,
                         {},
                         tr("Answer %1 lacks its step or what was given.").arg(answers.byStep.size() + 1)};
        }
        answers.byStep.emplace(
            step, Answer{entry["given"].toString(), entry["wanted"].toString(), toWalks(entry["walks"])});
    }
    return answers;
}

bool Answers::isFile(const MapSource& source)
{
    static const QRegularExpression Named(R"(\.answers(\.txt|\.json)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return source.path().contains(Named);
}

Result<Answers> Answers::load(const MapSource& source)
{
    const auto bytes = source.readBytes();
    const auto file = bytes ? parseJsonObject(*bytes) : bytes.error().toError();
    if (!file) {
        return file.error();
    }
    return fromJson(*file);
}

} // namespace mazewright
