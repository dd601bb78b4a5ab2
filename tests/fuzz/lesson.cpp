#include "core/base/random.h"
#include "core/lessons/lesson_model.h"

using namespace mazewright;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto lesson = readLesson(QByteArray(data, static_cast<qsizetype>(size)));
    if (!lesson) {
        return 0;
    }
    // A lesson that was accepted has to stand up to any student.
    LessonModel model;
    model.begin(*lesson);
    Random random(size);
    for (int attempt = 0; attempt < 300; ++attempt) {
        model.prompt();
        model.move(Walking[random.below(Walking.size())]);
        model.answer(model.choices().value(0, "1,1"));
        random.chance(5) ? model.back() : model.next();
    }
    return 0;
}
