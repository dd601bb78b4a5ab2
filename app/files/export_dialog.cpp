#include "app/files/export_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/picture/export.h"
#include "app/picture/paper_map.h"
#include "app/picture/web/web_page.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QSlider>

namespace mazewright {

ExportDialog::ExportDialog(QWidget& parent, Subject subject, Product first)
    : PrintDialog(parent, tr("Export")),
      m_subject(std::move(subject)),
      m_format(newChoice("export-format", tr("Format"))),
      m_style(newChoice("export-style", tr("Style"))),
      m_solution(new QCheckBox(tr("With the s&olution"))),
      m_perPage(newChoice("per-page", tr("Levels on a page"))),
      m_isSorted(new QCheckBox(tr("E&asiest first"))),
      m_spread(new QSlider(Qt::Horizontal)),
      m_remark(newParagraph("export-remark")),
      m_reading([this](SetPuzzles set) {
          m_set = std::move(set);
          refresh();
      })
{
    listFormats(first);
    fillForm();
    addButtons(tr("&Export…"));
    // A worksheet comes with its key, but a picture is usually for someone who has yet to solve it.
    const auto followFormat = [this] {
        if (!m_hasChosenSolution) {
            m_solution->setChecked(choice().product == Product::Worksheet);
        }
        refresh();
    };
    followFormat();
    connect(m_format, &QComboBox::currentIndexChanged, this, followFormat);
    for (QComboBox* box : {m_style, m_perPage}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    }
    for (QCheckBox* box : {m_solution, m_isSorted}) {
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    }
    connect(m_solution, &QCheckBox::clicked, this, [this] { m_hasChosenSolution = true; });
    connect(m_spread, &QSlider::valueChanged, this, &ExportDialog::refresh);
    m_format->setFocus();
}

void ExportDialog::listFormats(Product first)
{
    const auto add = [this](Product product, const QString& suffix, const QString& title = {}) {
        const Format* format = writtenFormatOf('.' + suffix);
        m_choices.push_back({product, format});
        m_format->addItem(title.isEmpty() ? format->name : title);
    };
    if (m_subject.map) {
        for (const char* suffix : {"png", "svg", "pdf"}) {
            add(Product::MapFile, suffix);
        }
        add(Product::Worksheet, "pdf", tr("Worksheet (PDF)"));
        add(Product::MapFile, "html");
    }
    if (first == Product::LessonPage) {
        add(Product::LessonPage, "html");
    } else if (m_subject.set) {
        add(Product::Book, "pdf", tr("Book of the whole set (PDF)"));
        add(Product::SetPage, "html", tr("Web page of the whole set"));
    }
    if (m_subject.map) {
        add(Product::MapFile, "csv", tr("Matrix of 0 and 1, as CSV"));
        add(Product::MapFile, "json", tr("Matrix of 0 and 1, as JSON"));
        add(Product::MapFile, "tmx");
        add(Product::MapFile, "tmj");
    }
    Q_ASSERT(!m_choices.empty());
    m_format->setMaxVisibleItems(m_format->count());
    const auto found = std::ranges::find(m_choices, first, &Choice::product);
    m_format->setCurrentIndex(found == m_choices.end() ? 0 : static_cast<int>(found - m_choices.begin()));
}

void ExportDialog::fillForm()
{
    m_style->addItems({tr("Walls as cells"), tr("Walls as thin lines")});
    m_solution->setObjectName("with-solution");
    m_isSorted->setObjectName("easiest-first");
    for (const int count : Book::PerPageChoices) {
        m_perPage->addItem(tr("%n level(s)", nullptr, count));
    }
    m_spread->setAccessibleName(tr("The pages that are shown"));
    m_spread->setPageStep(1);
    m_spread->setMinimumHeight(
        fontMetrics().height()); // The style sheet leaves a slider no height of its own.

    form().addRow(tr("&Format:"), m_format);
    form().addRow(tr("&Style:"), m_style);
    form().addRow(tr("&Title:"), &titleField());
    form().addRow(tr("Pape&r:"), &paperField());
    form().addRow(tr("O&n a page:"), m_perPage);
    form().addRow(tr("&Leaf through:"), m_spread);
    form().addRow(m_solution);
    form().addRow(m_isSorted);
    form().addRow(m_remark);
}

const ExportDialog::Choice& ExportDialog::choice() const
{
    return m_choices[m_format->currentIndex()];
}

bool ExportDialog::isOfSet() const
{
    return choice().product != Product::MapFile && choice().product != Product::Worksheet;
}

/// Whether it is a picture of the one map, which has a style and may show the solution.
bool ExportDialog::isDrawn() const
{
    return !isOfSet() && choice().format->kind == Format::Kind::Picture;
}

QString ExportDialog::obstacle() const
{
    if (!isOfSet()) {
        const QString clause = choice().format->whyNotFor(request());
        return clause.isEmpty() ? QString() : Words::sentence(clause);
    }
    if (!m_set) {
        return tr("Reading the set…");
    }
    if (m_set->obstacle.isEmpty() && m_set->inOrder.empty() && choice().product == Product::Book) {
        return tr("A book is made of levels, and this set has only lessons.");
    }
    return m_set->obstacle;
}

QString ExportDialog::remark() const
{
    QStringList sentences;
    if (choice().product == Product::Book) {
        sentences << tr("Page %1 of %2. The solutions are at the back.")
                         .arg(2 * m_spread->value() + 1)
                         .arg(book().pageCount());
    } else if (choice().format->kind == Format::Kind::WebPage) {
        sentences
            << (choice().product == Product::LessonPage
                    ? tr("One file that students open in a browser, with no network. They download their "
                         "answers from it, and you mark those with Mark a Class's Work.")
                    : tr("One file to send. It plays in a browser, on a laptop or a phone, with no "
                         "network. Mazewright opens it too."));
    } else if (isDrawn() && !m_style->isEnabled()) {
        sentences << tr("A level with pieces is drawn as cells.");
    }
    if (isOfSet() && choice().product != Product::Book) {
        sentences << m_set->describePage();
    }
    if (isOfSet()) {
        sentences << m_set->describeLeftOut();
    }
    return sentences.join(' ').trimmed();
}

void ExportDialog::refresh()
{
    if (isOfSet() && !m_set && !m_reading.isRunning()) {
        m_reading.start(
            [list = m_subject.set, latest = m_subject.latestVersion](const std::stop_token& stop) {
                TitledSet set = list();
                std::ranges::transform(set.levels, set.levels.begin(), latest);
                return SetPuzzles::read(set, stop);
            });
    }
    showFields();
    const QString whyNot = obstacle();
    saveButton().setEnabled(whyNot.isEmpty());
    printButton().setEnabled(whyNot.isEmpty());
    if (whyNot.isEmpty() && choice().product == Product::Book) {
        m_spread->setMaximum((book().pageCount() - 1) / 2);
    }
    m_remark->setText(whyNot.isEmpty() ? remark() : whyNot);
    showPages();
}

void ExportDialog::showFields()
{
    const bool isBook = choice().product == Product::Book;
    const bool isPrinted = isBook || choice().product == Product::Worksheet;
    form().setRowVisible(m_style, isDrawn());
    form().setRowVisible(&titleField(), isPrinted);
    form().setRowVisible(&paperField(), choice().format->suffixes.contains("pdf"));
    form().setRowVisible(m_perPage, isBook);
    form().setRowVisible(m_spread, isBook);
    form().setRowVisible(m_solution, isDrawn());
    form().setRowVisible(m_isSorted, isBook);
    printButton().setVisible(isPrinted);
    if (isOfSet()) {
        titleField().setPlaceholderText(m_set ? m_set->title : QString());
    } else {
        titleField().setPlaceholderText(headingOf(*m_subject.map));
        m_style->setEnabled(wallStyleFor(m_subject.map->maze, WallStyle::Lines) == WallStyle::Lines);
    }
}

WriteRequest ExportDialog::request() const
{
    const Puzzle& map = m_subject.map.value();
    return {.draft = map.draft,
            .maze = map.maze,
            .withSolution = isDrawn() && m_solution->isChecked(),
            .style = isDrawn() && m_style->currentIndex() == 1 ? WallStyle::Lines : WallStyle::Blocks,
            .paper = paper(),
            .name = map.name};
}

Worksheet ExportDialog::worksheet() const
{
    Puzzle task = m_subject.map.value();
    task.name = title().isEmpty() ? task.name : title();
    return {title(), {task}, m_solution->isChecked(), request().style};
}

Book ExportDialog::book() const
{
    return {title().isEmpty() ? m_set->title : title(),
            m_isSorted->isChecked() ? m_set->easiestFirst : m_set->inOrder,
            Book::PerPageChoices.at(m_perPage->currentIndex()), paper()};
}

PrintDialog::Printout ExportDialog::printout() const
{
    if (!saveButton().isEnabled()) {
        return {.preview = [](int) { return Pages(); }};
    }
    if (choice().product == Product::Worksheet) {
        const Worksheet sheet = worksheet();
        return {[sheet](const std::stop_token&) { return sheet.pages(); },
                [sheet](int height) {
                    const QImage task = sheet.preview(false, height);
                    return sheet.hasKey ? Pages{task, sheet.preview(true, height)} : Pages{task};
                }};
    }
    if (choice().product == Product::Book) {
        const Book whole = book();
        return {[whole](const std::stop_token&) { return whole.pages(); },
                [whole, left = 2 * m_spread->value()](int height) {
                    const QImage first = whole.preview(left, height);
                    return left + 1 < whole.pageCount() ? Pages{first, whole.preview(left + 1, height)}
                                                        : Pages{first};
                }};
    }
    const WriteRequest shown = isOfSet() ? WriteRequest{m_set->firstMap()} : request();
    return {.preview = [format = choice().format, shown](int height) {
        return Pages{previewOf(*format, shown, height)};
    }};
}

void ExportDialog::save()
{
    const QDir folder(m_subject.folder);
    switch (choice().product) {
    case Product::MapFile:
        return saveMapFile();
    case Product::Worksheet:
        return savePdf(folder.filePath(QFileInfo(m_subject.map->name).completeBaseName() + "-worksheet.pdf"));
    case Product::Book:
        return savePdf(folder.filePath(Words::asFileName(m_set->title) + "-book.pdf"));
    case Product::SetPage:
    case Product::LessonPage:
        return saveSetPage();
    }
}

QString ExportDialog::askPath(const QString& name)
{
    const Format& format = *choice().format;
    const QString suffix = '.' + format.suffixes.front();
    QString path =
        askSavePath(*this, tr("Export"), QDir(m_subject.folder).filePath(name + suffix), {format.filter()});
    if (!path.isEmpty() && writtenFormatOf(path) != &format) {
        tellOfFailure(*this, tr("Cannot Export"), tr("“%1” must end in %2.").arg(path, suffix));
        return {};
    }
    return path;
}

void ExportDialog::saveMapFile()
{
    // The ending keeps the export from replacing the picture or the matrix that the map was read from.
    const WriteRequest wanted = request();
    QString name = QFileInfo(wanted.name).completeBaseName();
    if (choice().format->kind == Format::Kind::Matrix) {
        name += "-matrix";
    } else if (isDrawn()) {
        name += wanted.withSolution ? "-solution" : "-picture";
    }
    const QString path = askPath(name);
    if (!path.isEmpty() && exportOrTell(*this, path, *choice().format, wanted)) {
        finish(tr("Exported %1").arg(QFileInfo(path).fileName()));
    }
}

void ExportDialog::saveSetPage()
{
    const QString path = askPath(Words::asFileName(m_set->title));
    if (path.isEmpty()) {
        return;
    }
    const auto page =
        runCancellably(*this, tr("Making the page…"), [set = *m_set](const std::stop_token& stop) {
            return webPageOf(set.title, set.onAPage, stop);
        });
    if (page && writeOrTell(*this, path, *page)) {
        finish(tr("Exported %1").arg(path));
    }
}

} // namespace mazewright
