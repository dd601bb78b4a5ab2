#pragma once

#include "core/generate/generator.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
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
    explicit NewSetDialog(QWidget* parent);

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

    QLineEdit* m_title;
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
