#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QString>
#include <QWidget>

namespace mazewright {

/// Fills a new folder with random mazes. It is accepted once they are written.
class NewSetDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewSetDialog(QWidget* parent);

    /// Once the dialog is accepted.
    const QString& folder() const { return m_made; }

private:
    void followKind();
    void chooseFolder();
    void make();

    QComboBox* m_kind;
    QSpinBox* m_count;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QCheckBox* m_rises;
    QLineEdit* m_folder;
    QString m_made;
};

} // namespace mazewright
