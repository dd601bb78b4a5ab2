#include "app/files/check_folder_dialog.h"

#include "app/files/conditions_form.h"
#include "app/files/file_dialogs.h"
#include "app/widgets/controls.h"
#include "core/lessons/answers.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDeadlineTimer>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeView>

namespace mazewright {

namespace {

QTreeView* newWideTable(TableModel* model, const QString& name, const QString& accessibleName)
{
    QTreeView* table = newTable(model, name, accessibleName);
    table->setFocusPolicy(Qt::StrongFocus);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    return table;
}

QString nameWithin(const QString& folder, const QString& path)
{
    return Words::printable(Words::fileName(QDir(folder).relativeFilePath(path)));
}

} // namespace

CheckFolderDialog::CheckFolderDialog(QWidget& parent, const QString& folder)
    : QDialog(&parent),
      m_folder(folder),
      m_rows(new TableModel(CheckedMap::tableHeadings() + Graded::extraHeadings())),
      m_table(newWideTable(m_rows, "marks", tr("Maps"))),
      m_tabs(new QTabWidget),
      m_conditions(new ConditionsForm),
      m_strict(new QCheckBox(tr("&Strict: only # . S E, and no titles"))),
      m_summary(newParagraph("summary")),
      m_skipped(newParagraph("skipped", "quiet")),
      m_export(new QPushButton(tr("&Export…"))),
      m_scanning([this](Contents contents) { takeContents(std::move(contents)); }),
      m_checking([this](Slice slice) {
          m_tally = slice.tally;
          m_rows->append(std::move(slice.rows));
          checkNext();
      })
{
    setWindowTitle(tr("Check Folder: %1").arg(Words::printable(QDir(folder).dirName())));
    m_export->setObjectName("export");
    m_tabs->setTabBarAutoHide(true);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(newMapsPage(), tr("&Maps"));

    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    QPushButton* open = buttons->addButton(tr("&Open Map"), QDialogButtonBox::ActionRole);
    for (QAbstractButton* button : buttons->buttons()) {
        static_cast<QPushButton*>(button)->setAutoDefault(false); // Enter belongs to the row
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_skipped);
    layout->addWidget(buttons);

    const auto followRow = [this, open] {
        open->setEnabled(m_tabs->currentIndex() == 0 && m_table->currentIndex().isValid());
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, open, followRow);
    connect(m_tabs, &QTabWidget::currentChanged, open, followRow);
    connect(m_table, &QTreeView::activated, this, &CheckFolderDialog::choose);
    connect(open, &QPushButton::clicked, this, &CheckFolderDialog::choose);
    connect(m_strict, &QCheckBox::toggled, this, &CheckFolderDialog::restart);
    connect(m_conditions, &ConditionsForm::changed, this, &CheckFolderDialog::restart);
    connect(m_export, &QPushButton::clicked, this, &CheckFolderDialog::exportTable);
    resize(QSize(1100, 520).boundedTo(parent.size()));
    followRow();
    restart();
    m_table->setFocus();
}

QWidget* CheckFolderDialog::newMapsPage()
{
    m_strict->setObjectName("strict");
    constexpr std::array Widths{190, 56, 64, 76, 280, 100, 190, 130};
    for (int column = 0; column < std::ssize(Widths); ++column) {
        m_table->setColumnWidth(column, Widths[column]);
    }
    // What a teacher looks for comes before the long messages.
    constexpr int FirstLongColumn = 4;
    for (int moved = 0; moved < Graded::extraHeadings().size(); ++moved) {
        m_table->header()->moveSection(m_rows->columnCount() - 1, FirstLongColumn);
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_conditions);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_strict);
    return page;
}

void CheckFolderDialog::choose()
{
    emit mapChosen(MapSource(m_scan.maps[m_table->currentIndex().row()]), options());
}

void CheckFolderDialog::exportTable()
{
    const bool isOfMaps = m_tabs->currentIndex() == 0;
    saveTable(*this, m_folder + (isOfMaps ? "-marks" : "-answers"),
              [table = isOfMaps ? TextTable::of(*m_rows) : m_answers.table] { return table; });
}

ReadOptions CheckFolderDialog::options() const
{
    return {.reading = m_strict->isChecked() ? Reading::Native : Reading::Detect};
}

void CheckFolderDialog::restart()
{
    m_checking.cancel();
    m_rows->setEntries({});
    m_tally = {};
    m_grader = std::make_shared<Grader>(options(), m_conditions->conditions(), true);
    m_export->setEnabled(false);
    m_summary->setText(tr("Looking for maps…"));
    m_scanning.start([folder = m_folder, chosen = m_chosenLessons](const std::stop_token& stop) {
        FolderScan scan{
            .alsoTakes = [](const MapSource& source) { return Answers::isFile(source) || isLesson(source); }};
        scan.add(folder, stop);
        MapSet answers;
        std::ranges::copy_if(scan.maps, std::back_inserter(answers), Answers::isFile);
        std::erase_if(scan.maps, Answers::isFile);
        if (answers.empty()) {
            return Contents{scan};
        }
        return Contents{scan, gradeAnswers(answers, {chosen, lessonsFoundAmong(scan.maps)}, stop)};
    });
}

void CheckFolderDialog::takeContents(Contents contents)
{
    constexpr qsizetype MostNamed = 12;
    m_scan = std::move(contents.scan);
    m_answers = std::move(contents.answers);
    QStringList names;
    for (const QString& path : m_scan.skipped.mid(0, MostNamed)) {
        names << nameWithin(m_folder, path);
    }
    if (m_scan.skipped.size() > MostNamed) {
        names << tr("%1 more").arg(m_scan.skipped.size() - MostNamed);
    }
    m_skipped->setText(tr("Skipped: %1.").arg(Words::list(names)));
    m_skipped->setVisible(!names.isEmpty());

    const bool wasOnAnswers = m_tabs->currentIndex() == 1;
    delete m_tabs->widget(1);
    if (!m_answers.table.rows.empty()) {
        m_tabs->addTab(newAnswersPage(), tr("A&nswers"));
        const bool isMostlyAnswers =
            m_answers.table.rows.size() > m_scan.maps.size() && m_conditions->conditions().empty();
        m_tabs->setCurrentIndex(isMostlyAnswers || wasOnAnswers ? 1 : 0);
    }
    checkNext();
}

QWidget* CheckFolderDialog::newAnswersPage()
{
    auto* model = new TableModel(m_answers.table.headings);
    std::vector<TableRow> rows;
    std::ranges::transform(m_answers.table.rows, std::back_inserter(rows),
                           [](const QStringList& fields) { return TableRow{fields}; });
    model->setEntries(std::move(rows));
    QTreeView* table = newWideTable(model, "answers", tr("Answers"));
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    QStringList titles;
    for (const QString& title : m_answers.missingLessons) {
        titles << tr("“%1”").arg(Words::excerpt(title));
    }
    QLabel* request = newParagraph("lesson-request", titles.isEmpty() ? "quiet" : "prompt");
    request->setText(
        titles.isEmpty()
            ? tr("The right answers are worked out from the lesson itself.")
            : tr("To mark these answers, choose the file of the lesson %1.").arg(Words::list(titles)));
    QPushButton* button = newSideButton("choose-lesson", tr("Choose the &Lesson…"));
    connect(button, &QPushButton::clicked, this, &CheckFolderDialog::chooseLesson, Qt::QueuedConnection);

    auto* top = new QHBoxLayout;
    top->addWidget(request, 1);
    top->addWidget(button);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(top);
    layout->addWidget(table, 1);
    return page;
}

void CheckFolderDialog::chooseLesson()
{
    const QString path = askForLesson(*this);
    const std::optional<Lesson> lesson =
        path.isEmpty() ? std::nullopt : loadLessonOrTell(*this, MapSource(path));
    if (!lesson) {
        return;
    }
    if (!m_answers.lessons.contains(lesson->title)) {
        tellOfFailure(
            *this, tr("Another Lesson"),
            tr("That lesson is called “%1”, and none of the answers belong to a lesson of that name.")
                .arg(Words::excerpt(lesson->title)));
        return;
    }
    m_chosenLessons.insert(m_chosenLessons.begin(), *lesson);
    restart();
}

void CheckFolderDialog::checkNext()
{
    const int done = m_rows->rowCount();
    if (done > 0 && !m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_rows->index(0, 0));
    }
    if (done == std::ssize(m_scan.maps)) {
        m_summary->setText(Words::sentence(m_tally.summary(m_scan.skipped.size())));
        m_export->setEnabled(true);
        return;
    }
    m_summary->setText(tr("Checking %1 of %2…").arg(done + 1).arg(m_scan.maps.size()));
    // A view lays out all its rows for each insertion, so the rows come a few times a second.
    m_checking.start([maps = MapSet(m_scan.maps.begin() + done, m_scan.maps.end()), grader = m_grader,
                      tally = m_tally, top = m_folder](const std::stop_token& stop) {
        const QDeadlineTimer deadline(150);
        Slice slice{.tally = tally};
        for (auto source = maps.begin();
             source != maps.end() && (slice.rows.empty() || !deadline.hasExpired()); ++source) {
            Graded graded = grader->grade(*source, stop);
            graded.file = nameWithin(top, source->path());
            graded.sameAs = graded.sameAs.isEmpty() ? QString() : nameWithin(top, graded.sameAs);
            for (auto& [condition, found] : graded.unmet) {
                condition = found ? tr("needs %1, has %2").arg(condition, QString::number(*found))
                                  : tr("needs %1, which is counted only for walking").arg(condition);
            }
            slice.tally.add(graded);
            slice.rows.push_back({graded.tableRow(), !graded.isValid() ? Tone::Bad
                                                     : graded.unmet.empty() && graded.sameAs.isEmpty()
                                                         ? Tone::Good
                                                         : Tone::Warning});
            slice.rows.back().fields.front() = graded.file;
        }
        return slice;
    });
}

} // namespace mazewright
