#include "app/modes/classroom/choice_dialog.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "core/text/words.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mazewright {

namespace {

QLineEdit* newLineField(const QString& name, const QString& accessibleName, const QString& text,
                        qsizetype longest)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setMaxLength(static_cast<int>(longest));
    return field;
}

} // namespace

ChoiceDialog::ChoiceDialog(QWidget& parent, const QString& question, const std::vector<LessonChoice>& choices)
    : QDialog(&parent),
      m_question(newLineField("question", tr("The question"), question, Lesson::MaxCharacters)),
      m_fault(new Banner)
{
    setWindowTitle(tr("Multiple-Choice Question"));
    m_fault->setCompact();
    m_fault->hide();
    auto* grid = new QGridLayout(this);
    grid->addWidget(newLabel(tr("The question")), 0, 0, 1, 3);
    grid->addWidget(m_question, 1, 0, 1, 3);
    grid->addWidget(newLabel(tr("Two or more answers")), 2, 0);
    grid->addWidget(newLabel(tr("What a student who picks it is told")), 2, 2);
    for (int index = 0; index < LessonChoice::MaxCount; ++index) {
        const LessonChoice choice = index < std::ssize(choices) ? choices[index] : LessonChoice();
        const QString number = QString::number(index + 1);
        const Fields fields{newLineField("answer-" + number, tr("Answer %1").arg(number), choice.text,
                                         LessonChoice::MaxCharacters),
                            new QCheckBox(tr("Right")),
                            newLineField("feedback-" + number, tr("Feedback on answer %1").arg(number),
                                         choice.feedback, Lesson::MaxCharacters)};
        fields.isRight->setObjectName("right-" + number);
        fields.isRight->setAccessibleName(tr("Answer %1 is right").arg(number));
        fields.isRight->setChecked(choice.isRight);
        grid->addWidget(fields.text, 3 + index, 0);
        grid->addWidget(fields.isRight, 3 + index, 1);
        grid->addWidget(fields.feedback, 3 + index, 2);
        m_rows.push_back(fields);
    }
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 3);
    grid->addWidget(m_fault, grid->rowCount(), 0, 1, 3);
    grid->addWidget(newDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel),
                    grid->rowCount(), 0, 1, 3);
    resize(std::min(760, parent.width()), sizeHint().height());
}

QString ChoiceDialog::question() const
{
    return m_question->text().trimmed();
}

std::vector<LessonChoice> ChoiceDialog::choices() const
{
    std::vector<LessonChoice> all;
    for (const Fields& row : m_rows) {
        const LessonChoice choice{Words::printable(row.text->text().simplified()), row.isRight->isChecked(),
                                  row.feedback->text().trimmed()};
        if (!choice.text.isEmpty() || !choice.feedback.isEmpty() || choice.isRight) {
            all.push_back(choice);
        }
    }
    return all;
}

void ChoiceDialog::accept()
{
    const QString fault = question().isEmpty() ? tr("Type the question first.") : faultOf(choices());
    m_fault->present({Tone::Warning, {}, fault});
    m_fault->show();
    if (fault.isEmpty()) {
        QDialog::accept();
    }
}

} // namespace mazewright
