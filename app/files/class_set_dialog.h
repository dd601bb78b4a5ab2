#pragma once

#include "app/files/print_dialog.h"
#include "core/generate/generator.h"

class QPlainTextEdit;
class QSpinBox;

namespace mazewright {

/// Prints a worksheet with another maze for each student, and their keys.
class ClassSetDialog : public PrintDialog {
    Q_OBJECT

public:
    explicit ClassSetDialog(QWidget& parent);

private:
    Printout printout() const override;
    void save() override { savePdf("class-set.pdf"); }
    Size mazeSize() const;
    void followSize();
    void followNames();

    QSpinBox* m_count;
    QPlainTextEdit* m_names;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QSpinBox* m_moves;
    std::uint64_t m_seed;
};

} // namespace mazewright
