#pragma once

#include "core/grading/class_grading.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace mazewright {

class ConditionsForm;

/// What each kind of work is marked against. It has a row only for the kinds that were handed in.
class MarkingForm : public QWidget {
    Q_OBJECT

public:
    explicit MarkingForm(ClassGrading& grading);

    /// Starts the marking. `sets` are the folders that programs may be run on, the likeliest first. Unless
    /// one was chosen before, they are run on the first that is a programming task.
    void begin(QStringList sets);

private:
    enum Row { MapsRow, AnswersRow, ProgramsRow };

    void takeConditions();
    void chooseLesson();
    void takeTask();
    void refresh();

    ClassGrading& m_grading;
    QFormLayout* m_rows;
    ConditionsForm* m_conditions;
    QCheckBox* m_strict;
    QLabel* m_lessons;
    QComboBox* m_task;
    QLabel* m_taskAdvice;
    /// The entry of `m_task` that is in use.
    int m_taskIndex = -1;
};

} // namespace mazewright
