#include "app/marking/marking_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/marking/marking_form.h"
#include "app/widgets/controls.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace mazewright {

MarkingDialog::MarkingDialog(QWidget& parent, const QString& folder)
    : QDialog(&parent),
      m_grading(folder),
      m_form(new MarkingForm(m_grading)),
      m_table(new QTableView),
      m_detail(newParagraph("mark-detail")),
      m_summary(newParagraph("summary", "quiet")),
      m_progress(new QProgressBar),
      m_cancel(newSideButton("cancel-marking", tr("Ca&ncel Marking"))),
      m_again(newSideButton("mark-again", tr("&Mark Again"))),
      m_open(newSideButton("open-mark", tr("&Open"))),
      m_export(newSideButton("export", tr("&Export as CSV…")))
{
    constexpr int MsBetweenTables = 100;
    setWindowTitle(tr("Mark: %1").arg(Words::printable(QDir(folder).dirName())));
    setUpTable();
    m_progress->setTextVisible(false);
    m_progress->setObjectName("marking-progress");
    m_progress->setAccessibleName(tr("How much has been marked"));
    m_again->setToolTip(tr("Reads the folder afresh, with whatever has been handed in since."));
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setFixedHeight(fontMetrics().lineSpacing() * 3);

    auto* state = new QHBoxLayout;
    state->addWidget(m_summary, 1);
    state->addWidget(m_progress);
    state->addWidget(m_cancel);
    state->addWidget(m_again);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    layout->addLayout(state);
    layout->addWidget(newButtons());

    m_showSoon.setSingleShot(true);
    m_showSoon.callOnTimeout(this, &MarkingDialog::showSheet);
    connect(&m_grading, &ClassGrading::changed, this, [this] {
        if (!m_showSoon.isActive() || !m_grading.isRunning()) {
            m_showSoon.start(m_grading.isRunning() ? MsBetweenTables : 0);
        }
        m_export->setEnabled(false);
    });
    connect(m_cancel, &QPushButton::clicked, &m_grading, &ClassGrading::cancel);
    connect(m_again, &QPushButton::clicked, &m_grading, &ClassGrading::restart);
    resize(QSize(1100, 600).boundedTo(parent.size()));
}

void MarkingDialog::mark(const QStringList& sets, const QStringList& lessons)
{
    m_grading.setLessonFiles(lessons);
    m_form->begin(sets);
    showSheet();
    m_table->setFocus();
}

void MarkingDialog::setUpTable()
{
    m_table->setObjectName("marks");
    m_table->setAccessibleName(tr("The marks"));
    m_table->setModel(&m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setCornerButtonEnabled(false);
    m_table->verticalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->setMaximumWidth(fontMetrics().averageCharWidth() * 32);

    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_table->horizontalHeader()->setResizeContentsPrecision(50);
    connect(m_table, &QTableView::activated, this, &MarkingDialog::openEntry);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &MarkingDialog::showDetail);
}

QWidget* MarkingDialog::newButtons()
{
    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter belongs to the table.
    buttons->addButton(m_open, QDialogButtonBox::ActionRole);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    connect(m_open, &QPushButton::clicked, this, &MarkingDialog::openEntry);
    connect(m_export, &QPushButton::clicked, this, [this] {
        saveTable(*this, m_grading.folder() + "-marks",
                  [table = m_model.sheet().toTable()] { return table; });
    });
    return buttons;
}

void MarkingDialog::reject()
{
    m_grading.cancel();
    QDialog::reject();
}

void MarkingDialog::openEntry()
{
    showSheet(); // The folder may have been read afresh since the table was made.
    const QModelIndex index = m_table->currentIndex();
    if (const GradeSheet::Entry* entry = m_model.entryAt(index); entry && entry->file >= 0) {
        const QString heading = m_model.sheet().headings(", ")[index.column()];
        emit entryChosen(
            GradeSheet::Entry(*entry),
            tr("%1 — %2: %3").arg(m_model.sheet().rows[index.row()].student, heading, entry->text()));
    }
}

void MarkingDialog::showDetail()
{
    const QModelIndex index = m_table->currentIndex();
    const GradeSheet::Entry* entry = m_model.entryAt(index);
    m_open->setEnabled(entry && entry->file >= 0);
    if (entry) {
        m_detail->setText(entry->detail);
    } else if (index.column() >= m_model.sheet().fieldsBeforeColumns()) {
        m_detail->setText(index.data().toString());
    } else {
        m_detail->setText(tr("Each ✓ is a point. Click a cell to read why, and double-click it to open that "
                             "map, that answer or that run."));
    }
}

void MarkingDialog::showSheet()
{
    const QModelIndex current = m_table->currentIndex();
    m_showSoon.stop();
    m_model.setSheet(GradeSheet::of(m_grading.grades()));
    // The names head the rows, where they stay in view as the table is scrolled sideways.
    m_table->hideColumn(0);
    for (int column = 1; column < m_model.columnCount(); ++column) {
        const bool isGrade = m_model.entryAt(m_model.index(0, column)) != nullptr;
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column),
                                                 fontMetrics().averageCharWidth() * (isGrade ? 24 : 36)));
    }
    if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_model.index(std::max(current.row(), 0), 1));
    }
    showDetail();
    showProgress();
}

void MarkingDialog::showProgress()
{
    const auto [done, all] = m_grading.progress();
    const bool isRunning = m_grading.isRunning();
    m_progress->setRange(0, all);
    m_progress->setValue(done);
    m_progress->setVisible(isRunning);
    m_cancel->setVisible(isRunning);
    m_again->setVisible(!isRunning);
    m_export->setEnabled(!isRunning && m_model.rowCount() > 0);
    m_summary->setText(isRunning ? tr("Marking… %1 of %2").arg(done).arg(all) : summary());
}

QString MarkingDialog::summary() const
{
    constexpr qsizetype MostNamed = 8;
    const HandIns& handIns = m_grading.grades().handIns;
    const auto [done, all] = m_grading.progress();
    QStringList parts;
    if (handIns.files.empty()) {
        parts << tr("No map, answers file or Python program was found in this folder.");
    } else {
        parts << tr("Students: %1. Maps: %2. Answers: %3. Programs: %4.")
                     .arg(handIns.students.size())
                     .arg(handIns.ofKind(HandIn::Kind::Map).size())
                     .arg(handIns.ofKind(HandIn::Kind::Answers).size())
                     .arg(handIns.ofKind(HandIn::Kind::Program).size());
    }
    if (done < all) {
        parts << tr("The marking was not finished.");
    }
    QStringList skipped = handIns.skipped.mid(0, MostNamed);
    if (handIns.skipped.size() > MostNamed) {
        skipped << tr("%1 more").arg(handIns.skipped.size() - MostNamed);
    }
    if (!skipped.isEmpty()) {
        parts << tr("Skipped: %1.").arg(Words::list(skipped));
    }
    return parts.join(' ');
}

} // namespace mazewright
