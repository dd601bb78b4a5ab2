#pragma once

#include "app/files/print_dialog.h"
#include "app/files/set_puzzles.h"
#include "app/picture/book.h"
#include "app/picture/worksheet.h"
#include "core/files/map_set.h"
#include "core/formats/format_table.h"
#include "core/models/latest_job.h"
#include "editor/map_document.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace mazewright {

/// The one dialog in which a map or its set becomes a picture, a worksheet, a book, a web page or another
/// program's file. It shows only the choices that the format has.
class ExportDialog : public PrintDialog {
    Q_OBJECT

public:
    enum class Product { MapFile, Worksheet, Book, SetPage, LessonPage };

    /// It offers the formats of whichever of the two there is.
    struct Subject {
        std::optional<Puzzle> map;
        /// It is called off the GUI thread, and only once a set's format is chosen.
        std::function<TitledSet()> set;
        /// A level of the set that is being edited is exported as it is now.
        MapDocument::LatestVersion latestVersion;
        /// Where to offer to save.
        QString folder;
    };

    /// It begins with the first format of that product, if it has one. A page of lessons is the only one
    /// offered.
    ExportDialog(QWidget& parent, Subject subject, Product first);

private:
    struct Choice {
        Product product = Product::MapFile;
        const Format* format = nullptr;
    };

    void listFormats(Product first);
    void fillForm();
    const Choice& choice() const;
    bool isOfSet() const;
    bool isDrawn() const;
    /// A sentence on why nothing can be exported as it is chosen now.
    QString obstacle() const;
    QString remark() const;
    void refresh();
    void showFields();

    WriteRequest request() const;
    Worksheet worksheet() const;
    Book book() const;
    Printout printout() const override;
    void save() override;
    /// Empty if the user cancels, or after a message if the name is of another format.
    QString askPath(const QString& name);
    void saveMapFile();
    void saveSetPage();

    Subject m_subject;
    std::vector<Choice> m_choices;
    QComboBox* m_format;
    QComboBox* m_style;
    QCheckBox* m_solution;
    bool m_hasChosenSolution = false;
    QComboBox* m_perPage;
    QCheckBox* m_isSorted;
    QSlider* m_spread;
    QLabel* m_remark;
    /// Nothing until it has been read.
    std::optional<SetPuzzles> m_set;
    LatestJob<SetPuzzles> m_reading;
};

} // namespace mazewright
