#include "app/gallery/new_set_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/generate/generator.h"
#include "core/generate/rising_set.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/text/recipe_text.h"

#include <QChar>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QString>
#include <QWidget>

#include <algorithm>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

/// A sentence on why they could not all be written, or nothing. No file is replaced.
QString writeSet(const std::vector<std::pair<Recipe, Draft>>& mazes, const QDir& folder)
{
    if (!folder.mkpath(".")) {
        return NewSetDialog::tr("The folder “%1” cannot be made.").arg(folder.path());
    }
    for (std::size_t index = 0; index < mazes.size(); ++index) {
        const QString path = folder.filePath(QStringLiteral("%1-%2.maze")
                                                 .arg(index + 1, 2, 10, QChar('0'))
                                                 .arg(RecipeText::name(mazes[index].first)));
        if (const auto error = writeAtomically(path, mazes[index].second.toText())) {
            return NewSetDialog::tr("Cannot save “%1”: %2").arg(path, error->text());
        }
    }
    return {};
}

QString unusedFolder()
{
    const QDir home = QDir::home();
    QString name = NewSetDialog::tr("Mazes");
    for (int number = 2; home.exists(name); ++number) {
        name = NewSetDialog::tr("Mazes %1").arg(number);
    }
    return home.filePath(name);
}

} // namespace

NewSetDialog::NewSetDialog(QWidget* parent)
    : QDialog(parent),
      m_kind(new QComboBox),
      m_count(newSpinBox("count", 1, 1000)),
      m_rows(newSpinBox("rows", 1, MaxSide)),
      m_cols(newSpinBox("columns", 1, MaxSide)),
      m_rises(new QCheckBox(tr("&Rising difficulty, from small up to this size"))),
      m_folder(new QLineEdit(unusedFolder()))
{
    setWindowTitle(tr("New Set of Mazes"));
    for (const MazeKind& kind : mazeKinds()) {
        m_kind->addItem(RecipeText::title(kind));
    }
    m_kind->setCurrentText(RecipeText::title(*findMazeKind("wilson")));
    m_count->setValue(20);
    m_rises->setChecked(true);
    m_folder->setObjectName("folder");
    QPushButton* choose = newSideButton("choose-folder", tr("C&hoose…"));
    auto* place = new QHBoxLayout;
    place->addWidget(m_folder, 1);
    place->addWidget(choose);
    QLabel* placeLabel = newLabel(tr("&Folder:"));
    placeLabel->setBuddy(m_folder);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Make"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName("make");

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Kind:"), m_kind);
    form->addRow(tr("H&ow many:"), m_count);
    form->addRow(tr("Ro&ws:"), m_rows);
    form->addRow(tr("&Columns:"), m_cols);
    form->addRow(m_rises);
    form->addRow(placeLabel, place);
    form->addRow(buttons);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &NewSetDialog::followKind);
    connect(choose, &QPushButton::clicked, this, &NewSetDialog::chooseFolder);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewSetDialog::make);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followKind();
}

void NewSetDialog::followKind()
{
    constexpr int LargestWorthPrinting = 501;
    constexpr Size FillsAPage{61, 45};
    const MazeKind& kind = mazeKinds()[m_kind->currentIndex()];
    const Size large = kind.plainSizes.back();
    const Size size = kind.takesLoops() ? FillsAPage : Size{large.cols, large.rows}; // upright, as paper is
    for (const auto& [box, side] : {std::pair(m_rows, size.rows), std::pair(m_cols, size.cols)}) {
        box->setRange(kind.smallestSide, std::min(kind.largestSide, LargestWorthPrinting));
        box->setValue(side);
    }
}

void NewSetDialog::chooseFolder()
{
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Choose an Empty Folder"));
        !path.isEmpty()) {
        m_folder->setText(path);
    }
}

void NewSetDialog::make()
{
    const QDir place(QDir::home().absoluteFilePath(m_folder->text().trimmed()));
    const auto hasNoMaps = [path = place.path()](const std::stop_token&) { return folderSet(path).empty(); };
    if (m_folder->text().trimmed().isEmpty() ||
        !runCancellably(*this, tr("Reading the folder…"), hasNoMaps).value_or(false)) {
        tellOfFailure(
            *this, tr("Choose Another Folder"),
            tr("A new set needs a folder of its own, with no maps in it yet. A name that is new makes one."));
        return;
    }
    Recipe recipe{mazeKinds()[m_kind->currentIndex()],
                  {m_rows->value(), m_cols->value()},
                  QRandomGenerator::global()->bounded(RandomSeeds)};
    recipe.minRoute = worthwhileRoute(recipe.kind, recipe.size);
    const auto mazes =
        runCancellably(*this, tr("Making the mazes…"),
                       [recipe, count = m_count->value(), rises = m_rises->isChecked()](
                           const std::stop_token& stop) { return generateSet(recipe, count, rises, stop); });
    if (!mazes) {
        return;
    }
    const QString failure = runToTheEnd(*this, tr("Saving…"), [&] { return writeSet(*mazes, place); });
    if (!failure.isEmpty()) {
        tellOfFailure(*this, tr("Cannot Save"), failure);
        return;
    }
    m_made = place.absolutePath();
    accept();
}

} // namespace mazewright
