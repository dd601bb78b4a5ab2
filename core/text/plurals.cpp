#include "core/text/plurals.h"

#include "core/text/words.h"

#include <QCoreApplication>
#include <QTranslator>

namespace mazewright {
namespace {

/// Writes the count itself. Qt would write %n without commas, and %Ln as the user's locale has it.
class PluralTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* message, const char* disambiguation,
                      int count) const override
    {
        QString form = QTranslator::translate(context, message, disambiguation, count);
        if (count >= 0) {
            form.replace("%n", Words::number(count));
        }
        return form;
    }
};

} // namespace

void installEnglishPlurals()
{
    Q_ASSERT(QCoreApplication::instance());
    auto* translator = new PluralTranslator(QCoreApplication::instance());
    [[maybe_unused]] const bool isLoaded = translator->load(":/translations/mazewright_en.qm");
    Q_ASSERT(isLoaded);
    QCoreApplication::installTranslator(translator);
}

QString pluralForm(const char* context, const char* message, int count)
{
    const QCoreApplication* application = QCoreApplication::instance();
    const auto* translator = application ? application->findChild<QTranslator*>() : nullptr;
    const QString form =
        translator ? translator->QTranslator::translate(context, message, nullptr, count) : QString();
    return form.isEmpty() ? QString(message) : form;
}

int pluralCount(std::int64_t count)
{
    // Among large counts, languages choose the form by the last digits alone.
    constexpr std::int64_t Billion = 1'000'000'000;
    return static_cast<int>(count < Billion ? count : Billion + count % Billion);
}

} // namespace mazewright
