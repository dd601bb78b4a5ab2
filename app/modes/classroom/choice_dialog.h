#pragma once

#include "core/lessons/lesson.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace mazewright {

class Banner;

/// Writes a multiple-choice question. It is accepted only once that is complete.
class ChoiceDialog : public QDialog {
    Q_OBJECT

public:
    ChoiceDialog(QWidget& parent, const QString& question, const std::vector<LessonChoice>& choices);

    QString question() const;
    /// Rows that were left empty are no answers.
    std::vector<LessonChoice> choices() const;

    void accept() override;

private:
    struct Fields {
        QLineEdit* text = nullptr;
        QCheckBox* isRight = nullptr;
        QLineEdit* feedback = nullptr;
    };

    QLineEdit* m_question;
    std::vector<Fields> m_rows;
    Banner* m_fault;
};

} // namespace mazewright
