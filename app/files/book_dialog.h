#pragma once

#include "app/files/print_dialog.h"
#include "app/picture/book.h"
#include "app/picture/puzzle.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QString>
#include <QWidget>

#include <vector>

namespace mazewright {

/// Shows a puzzle book, two pages at a time.
class BookDialog : public PrintDialog {
    Q_OBJECT

public:
    /// `easiestFirst` are the same puzzles in that order. `suggestion` is a path without an extension.
    BookDialog(QWidget& parent, const QString& setTitle, std::vector<Puzzle> puzzles,
               std::vector<Puzzle> easiestFirst, const QString& suggestion);

private:
    Book book() const;
    Printout printout() const override;
    void refresh();

    QString m_setTitle;
    std::vector<Puzzle> m_puzzles;
    std::vector<Puzzle> m_easiestFirst;
    QSlider* m_spread;
    QLabel* m_place;
    QComboBox* m_perPage;
    QCheckBox* m_isSorted;
};

} // namespace mazewright
