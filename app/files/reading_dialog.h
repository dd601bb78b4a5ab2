#pragma once

#include "app/files/reading_preview.h"
#include "core/models/latest_job.h"

#include <QDialog>

class QButtonGroup;
class QDialogButtonBox;
class QLabel;
class QToolButton;

namespace mazewright {

class SymbolsForm;

/// Shows the ways to read a file as pictures, of which the first is chosen, and lets the user assign its
/// symbols. It is also where a map that was made out in a picture is checked.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` gives, besides Accepted and Rejected, if the picture is to be a shape for Grow instead.
    static constexpr int UseAsShape = 2;

    /// There must be at least one preview.
    ReadingDialog(QWidget& parent, const QString& question, ReadingPreviewer previewer,
                  std::vector<ReadingPreview> previews);

    /// The room for each of that many pictures.
    static QSize pictureSizeOver(const QWidget& parent, std::size_t count, bool isFromPicture);

    void unfoldSymbols();
    void offerUseAsShape();
    /// Those of the chosen reading, with the symbols as the user has assigned them.
    ReadOptions chosenOptions() const;

private:
    void chooseReading(int index);
    void previewAssignments();
    void showPreview(int index, const ReadingPreview& preview);

    ReadingPreviewer m_previewer;
    std::vector<ReadingPreview> m_previews;
    QButtonGroup* m_readings;
    QLabel* m_verdict;
    SymbolsForm* m_symbols;
    QToolButton* m_symbolsFold;
    QDialogButtonBox* m_buttons;
    bool m_hasEditedSymbols = false;
    LatestJob<ReadingPreview> m_editedPreview;
};

} // namespace mazewright
