#include "app/modes/edit/grow_dialog.h"

#include "app/files/file_dialogs.h"
#include "app/modes/edit/sketch.h"
#include "app/picture/theme.h"
#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/progress.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/reshape.h"
#include "core/files/map_file.h"
#include "core/formats/image.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/map/tiles.h"
#include "core/models/marks.h"
#include "core/models/report_marks.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QSize>
#include <QSpinBox>
#include <QString>
#include <QVBoxLayout>
#include <QWidget>

#include <algorithm>
#include <functional>
#include <optional>

namespace mazewright {

namespace {

bool isWide(const QWidget& window)
{
    return window.width() >= 760;
}

QSize growPictureSizeOver(const QWidget& window)
{
    return isWide(window)
               ? QSize(std::min(window.width() - 400, 620), std::clamp(window.height() - 200, 200, 460))
               : QSize(300, 190);
}

} // namespace

GrowDialog::GrowDialog(QWidget* parent, const Draft& draft, std::optional<Area> selection, Theme theme)
    : QDialog(parent),
      m_sketch{.draft = draft,
               .selection = selection,
               .source = Sketch::likelySourceOf(selection ? cropped(draft, *selection) : draft, !selection),
               .seed = QRandomGenerator::global()->generate()},
      m_theme(std::move(theme)),
      m_preview(new MapPreview(growPictureSizeOver(*parent))),
      m_form(new QFormLayout),
      m_word(new QComboBox),
      m_choosePicture(newSideButton("choose-picture", tr("&Choose…"))),
      m_height(newSpinBox("height", 5, 1001)),
      m_enlargement(newSpinBox("enlargement", 1, 20)),
      m_loops(newSpinBox("loops", 0, 100)),
      m_showsSolution(new QCheckBox(tr("Show the sol&ution"))),
      m_job([this](Preview preview) {
          m_maze = std::move(preview.maze);
          m_preview->setPicture(preview.picture);
          m_preview->setCaption(preview.caption);
          m_keep->setEnabled(m_maze.has_value());
      })
{
    setWindowTitle(selection ? tr("Grow a Maze in the Selection") : tr("Grow Maze"));
    auto* choices = new QVBoxLayout;
    choices->addLayout(newSources());
    choices->addSpacing(8);
    choices->addLayout(newSettings());
    choices->addStretch();
    auto* middle = new QBoxLayout(isWide(*parent) ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    middle->addWidget(m_preview, 1);
    middle->addLayout(choices);

    QDialogButtonBox* buttons = newDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_keep = buttons->button(QDialogButtonBox::Ok);
    m_keep->setText(tr("&Keep"));
    m_keep->setObjectName("keep");
    QPushButton* another = newSideButton("another", tr("&Another"));
    buttons->addButton(another, QDialogButtonBox::ActionRole);
    connect(another, &QPushButton::clicked, this, [this] {
        ++m_sketch.seed;
        refresh();
    });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(middle, 1);
    layout->addWidget(buttons);
    takeSource(m_sketch.source);
}

QLayout* GrowDialog::newSources()
{
    using enum Sketch::Source;
    auto* layout = new QVBoxLayout;
    layout->addWidget(newLabel(tr("Make a maze of:")));
    const auto add = [&](Sketch::Source source, const QString& name, const QString& text,
                         const QString& tip) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setChecked(source == m_sketch.source);
        layout->addWidget(button);
        connect(button, &QRadioButton::toggled, this, [this, source](bool isChosen) {
            if (isChosen) {
                takeSource(source);
            }
        });
    };
    add(Floor, "from-floor", tr("The &floor"),
        tr("Walls are built on the floor, so its shape becomes a maze."));
    add(Solution, "from-solution", tr("The &line that I drew, as the solution"),
        tr("False branches grow round it. S and E move to its ends if they are not on it."));
    if (!m_sketch.selection) { // these replace the whole map
        add(Walls, "from-walls", tr("The &shape that I drew in wall"),
            tr("It may be filled, or a closed outline."));
        add(Word, "from-word", tr("A &word or a sign"), tr("It replaces the map."));
        add(Picture, "from-picture", tr("A &picture's silhouette"), tr("It replaces the map."));
    }
    return layout;
}

QLayout* GrowDialog::newSettings()
{
    m_word->setObjectName("word");
    m_word->setEditable(true);
    m_word->setInsertPolicy(QComboBox::NoInsert);
    m_word->addItems({"♥", "★", "●", "▲", "♣", "♞", "☂", "✚"});
    m_word->lineEdit()->setMaxLength(40);
    m_height->setValue(51);
    m_height->setSingleStep(2);
    m_height->setSuffix(tr(" cells"));
    m_enlargement->setSuffix(tr(" ×"));
    m_loops->setSuffix(tr("% of dead ends opened"));
    m_form->addRow(tr("&Text:"), m_word);
    m_form->addRow(tr("Picture:"), m_choosePicture);
    m_form->addRow(tr("&Height:"), m_height);
    m_form->addRow(tr("&Enlarge:"), m_enlargement);
    m_form->addRow(tr("L&oops:"), m_loops);
    m_form->addRow(m_showsSolution);
    for (QSpinBox* box : {m_height, m_enlargement, m_loops}) {
        connect(box, &QSpinBox::valueChanged, this, &GrowDialog::refresh);
    }
    connect(m_word, &QComboBox::editTextChanged, this, &GrowDialog::refresh);
    connect(m_showsSolution, &QCheckBox::toggled, this, &GrowDialog::refresh);
    connect(m_choosePicture, &QPushButton::clicked, this, &GrowDialog::choosePicture);
    return m_form;
}

void GrowDialog::takeSource(Sketch::Source source)
{
    using enum Sketch::Source;
    m_sketch.source = source;
    m_form->setRowVisible(m_word, source == Word);
    m_form->setRowVisible(m_choosePicture, source == Picture);
    m_form->setRowVisible(m_height, source >= Word);
    m_form->setRowVisible(m_enlargement, source < Word && !m_sketch.selection);
    // A sketch is usually too small for a maze. An even factor puts a line on the lattice of corridors.
    constexpr int EnoughRows = 36;
    const int enough = std::max(1, EnoughRows / std::max(m_sketch.draft.extent().rows, 1));
    m_enlargement->setValue(m_sketch.selection || source == Floor ? 1
                            : source == Solution && m_sketch.draft.extent().rows <= 2 * EnoughRows
                                ? enough + enough % 2
                                : enough);
    m_showsSolution->setChecked(source == Solution);
    refresh();
}

void GrowDialog::takePicture(const QImage& picture)
{
    m_sketch.picture = picture;
    findChild<QRadioButton*>("from-picture")->setChecked(true);
}

void GrowDialog::choosePicture()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a Silhouette"), {}, tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const auto picture = runCancellably(*this, tr("Reading the picture…"), [path](const std::stop_token&) {
        auto bytes = MapSource(path).readBytes();
        return bytes ? decodeImage(*bytes) : bytes.error();
    });
    if (picture && !*picture) {
        tellOfFailure(*this, tr("Cannot Open"), tr("Cannot use “%1”: %2.").arg(path, picture->error().cause));
    } else if (picture) {
        m_sketch.picture = **picture;
        refresh();
    }
}

void GrowDialog::refresh()
{
    m_sketch.word = m_word->currentText();
    m_sketch.height = m_height->value();
    m_sketch.enlargement = m_enlargement->value();
    m_sketch.loops = m_loops->value();
    m_keep->setEnabled(false); // what is kept must be what is shown
    m_job.start(std::bind_front(previewOf, m_sketch, m_showsSolution->isChecked(), m_theme,
                                m_preview->pictureSize(), devicePixelRatio()));
}

GrowDialog::Preview GrowDialog::previewOf(const Sketch& sketch, bool withSolution, const Theme& theme,
                                          QSize size, qreal scale, const std::stop_token& stop)
{
    const auto shape = sketch.shape(stop);
    const auto maze = shape ? sketch.grownFrom(*shape, stop) : shape;
    if (!maze) {
        return {std::nullopt, thumbnailOf(shape ? *shape : Draft(), theme, size, scale), maze.error().text()};
    }
    const std::optional<Statistics> figures = statisticsOf(validate(*maze, stop), stop);
    if (!figures) {
        return {};
    }
    const Marks marks = withSolution ? Marks{routeMark(figures->route, figures->pickUps)} : Marks();
    return {
        *maze, thumbnailOf(*maze, theme, size, scale, marks),
        tr("%1 cells: %2.")
            .arg(Words::size(maze->extent()), StatisticsText::brief(figures->moves, figures->difficulty()))};
}

} // namespace mazewright
