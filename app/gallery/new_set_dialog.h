#pragma once

#include "core/generate/generator.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QString>
#include <QWidget>

#include <optional>
#include <utility>
#include <vector>

namespace mazewright {

/// Makes a new folder a set, empty or with random mazes. It is accepted once that is written.
class NewSetDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Levels, ProgrammingTask };

    explicit NewSetDialog(QWidget* parent, Purpose purpose = Purpose::Levels);

    /// Once the dialog is accepted.
    const QString& folder() const { return m_made; }

private:
    void followKind();
    void chooseFolder();
    void suggestFolder();
    QWidget* newMazeFields();
    void make();
    /// Nothing if the user cancels.
    std::optional<std::vector<std::pair<Recipe, Draft>>> makeMazes();

    bool m_isTask;
    QLineEdit* m_title;
    QPlainTextEdit* m_note;
    QCheckBox* m_hasMazes;
    QComboBox* m_kind;
    QSpinBox* m_count;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QCheckBox* m_rises;
    QLineEdit* m_folder;
    QString m_made;
};

} // namespace mazewright
