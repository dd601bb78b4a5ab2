#include "app/gallery/new_set_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/files/map_file.h"
#include "core/files/map_set.h"
#include "core/files/set_editor.h"
#include "core/generate/generator.h"
#include "core/generate/rising_set.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/text/recipe_text.h"
#include "core/text/words.h"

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
QString writeSet(const QString& title, const QString& note,
                 const std::vector<std::pair<Recipe, Draft>>& mazes, const QDir& folder)
{
    if (!folder.mkpath(".")) {
        return NewSetDialog::tr("The folder “%1” cannot be made.").arg(folder.path());
    }
    if (const std::optional<Error> error = SetEditor(folder.path(), {}).setTitle(title)) {
        return error->text();
    }
    if (const std::optional<Error> error = SetEditor(folder.path(), {}).setNote(note)) {
        return error->text();
    }
    for (std::size_t index = 0; index < mazes.size(); ++index) {
        const QString path = folder.filePath(QStringLiteral("%1-%2.maze")
                                                 .arg(index + 1, 2, 10, QChar('0'))
                                                 .arg(RecipeText::name(mazes[index].first)));
        // A teacher and a class speak of a task's mazes by their numbers.
        const Draft& maze = mazes[index].second;
        const Draft titled =
            note.isEmpty()
                ? maze
                : maze.withField("title", NewSetDialog::tr("Maze %1").arg(index + 1).toStdString());
        if (const auto error = writeAtomically(path, titled.toText())) {
            return NewSetDialog::tr("Cannot save “%1”: %2").arg(path, error->text());
        }
    }
    return {};
}

QString unusedFolderFor(const QString& title)
{
    const QDir home = QDir::home();
    const QString wanted = Words::asFileName(title.simplified());
    const QString base = wanted.isEmpty() ? NewSetDialog::tr("My levels") : wanted;
    QString name = base;
    for (int number = 2; home.exists(name); ++number) {
        name = NewSetDialog::tr("%1 %2").arg(base, QString::number(number));
    }
    return home.filePath(name);
}

} // namespace

NewSetDialog::NewSetDialog(QWidget* parent, Purpose purpose)
    : QDialog(parent),
      m_isTask(purpose == Purpose::ProgrammingTask),
      m_title(new QLineEdit),
      m_note(new QPlainTextEdit),
      m_hasMazes(new QCheckBox(tr("Fill it with r&andom mazes"))),
      m_kind(new QComboBox),
      m_count(newSpinBox("count", 1, 1000)),
      m_rows(newSpinBox("rows", 1, MaxSide)),
      m_cols(newSpinBox("columns", 1, MaxSide)),
      m_rises(new QCheckBox(tr("&Rising difficulty, from small up to this size"))),
      m_folder(new QLineEdit(unusedFolderFor({})))
{
    setWindowTitle(m_isTask ? tr("Set a Programming Task") : tr("New Set"));
    m_note->setObjectName("new-set-task");
    m_note->setPlaceholderText(
        tr("What is a student's program to do? They read this in Code, above the editor."));
    m_note->setTabChangesFocus(true);
    m_note->setMaximumHeight(fontMetrics().lineSpacing() * 7);
    m_title->setObjectName("new-set-title");
    m_title->setMinimumWidth(fontMetrics().averageCharWidth() * (m_isTask ? 64 : 40));
    m_hasMazes->setObjectName("with-mazes");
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
    QWidget* mazeFields = newMazeFields();
    mazeFields->hide();
    form->setSizeConstraint(QLayout::SetFixedSize); // It then shrinks when those fields go.
    form->addRow(tr("&Title:"), m_title);
    form->addRow(tr("The ta&sk:"), m_note);
    form->setRowVisible(m_note, m_isTask);
    form->addRow(placeLabel, place);
    form->addRow(m_hasMazes);
    form->addRow(mazeFields);
    form->addRow(buttons);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &NewSetDialog::followKind);
    connect(m_title, &QLineEdit::textChanged, this, &NewSetDialog::suggestFolder);
    connect(m_hasMazes, &QCheckBox::toggled, mazeFields, &QWidget::setVisible);
    connect(choose, &QPushButton::clicked, this, &NewSetDialog::chooseFolder);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewSetDialog::make);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_hasMazes->setChecked(m_isTask);
    followKind();
}

QWidget* NewSetDialog::newMazeFields()
{
    for (const MazeKind& kind : mazeKinds()) {
        m_kind->addItem(RecipeText::title(kind));
    }
    m_kind->setCurrentText(RecipeText::title(*findMazeKind("wilson")));
    m_count->setValue(m_isTask ? 5 : 20);
    m_rises->setChecked(true);

    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("&Kind:"), m_kind);
    form->addRow(tr("H&ow many:"), m_count);
    form->addRow(tr("Ro&ws:"), m_rows);
    form->addRow(tr("&Columns:"), m_cols);
    form->addRow(m_rises);
    return fields;
}

/// The folder is named after the title, until the user has chosen one.
void NewSetDialog::suggestFolder()
{
    if (!m_folder->isModified()) {
        m_folder->setText(unusedFolderFor(m_title->text()));
    }
}

void NewSetDialog::followKind()
{
    constexpr int LargestWorthPrinting = 501;
    constexpr Size FillsAPage{61, 45};
    const MazeKind& kind = mazeKinds()[m_kind->currentIndex()];
    const Size large = kind.plainSizes.back();
    const Size upright = kind.takesLoops() ? FillsAPage : Size{large.cols, large.rows};
    // A program's run has to be small enough to watch.
    const Size size = m_isTask ? kind.plainSizes[1] : upright;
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
        m_folder->setModified(true);
    }
}

std::optional<std::vector<std::pair<Recipe, Draft>>> NewSetDialog::makeMazes()
{
    if (!m_hasMazes->isChecked()) {
        return std::vector<std::pair<Recipe, Draft>>();
    }
    Recipe recipe{mazeKinds()[m_kind->currentIndex()],
                  {m_rows->value(), m_cols->value()},
                  QRandomGenerator::global()->bounded(RandomSeeds)};
    recipe.minRoute = worthwhileRoute(recipe.kind, recipe.size);
    return runCancellably(
        *this, tr("Making the mazes…"),
        [recipe, count = m_count->value(), rises = m_rises->isChecked()](const std::stop_token& stop) {
            return generateSet(recipe, count, rises, stop);
        });
}

void NewSetDialog::make()
{
    const QString note = m_note->toPlainText().trimmed();
    if (m_isTask && (note.isEmpty() || note.size() > SetFile::LongestNote)) {
        tellOfFailure(
            *this, tr("Write the Task"),
            tr("Say what the program is to do, in up to %n character(s).", nullptr, SetFile::LongestNote));
        return;
    }
    const QDir place(QDir::home().absoluteFilePath(m_folder->text().trimmed()));
    const auto hasNoMaps = [path = place.path()](const std::stop_token&) {
        return folderSet(path).levels.empty();
    };
    if (m_folder->text().trimmed().isEmpty() ||
        !runCancellably(*this, tr("Reading the folder…"), hasNoMaps).value_or(false)) {
        tellOfFailure(
            *this, tr("Choose Another Folder"),
            tr("A new set needs a folder of its own, with no maps in it yet. A name that is new makes one."));
        return;
    }
    const auto mazes = makeMazes();
    if (!mazes) {
        return;
    }
    const QString title = m_title->text();
    const QString failure =
        runToTheEnd(*this, tr("Saving…"), [&] { return writeSet(title, note, *mazes, place); });
    if (!failure.isEmpty()) {
        tellOfFailure(*this, tr("Cannot Save"), failure);
        return;
    }
    m_made = place.absolutePath();
    accept();
}

} // namespace mazewright
