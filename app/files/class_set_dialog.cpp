#include "app/files/class_set_dialog.h"

#include "app/picture/class_sheets.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QPagedPaintDevice>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSpinBox>
#include <Qt>

#include <tuple>

namespace mazewright {

namespace {

/// From this size there are different mazes enough for any class.
constexpr int SmallestClassSide = 9;

} // namespace

ClassSetDialog::ClassSetDialog(QWidget& parent)
    : PrintDialog(parent, tr("A Maze for Each Student")),
      m_count(newSpinBox("students", 1, MaxStudents)),
      m_names(new QPlainTextEdit),
      m_rows(newSpinBox("rows", SmallestClassSide, MaxClassSide)),
      m_cols(newSpinBox("columns", SmallestClassSide, MaxClassSide)),
      m_moves(newSpinBox("route-length", 0, 0)),
      m_seed(QRandomGenerator::global()->bounded(RandomSeeds))
{
    m_count->setValue(25);
    m_names->setObjectName("names");
    m_names->setAccessibleName(tr("Names"));
    m_names->setPlaceholderText(tr("Or their names, one on each line"));
    m_names->setTabChangesFocus(true);
    m_names->setFixedHeight(fontMetrics().lineSpacing() * 6);
    m_names->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    auto* maze = new QVBoxLayout;
    for (const auto& [box, unit, value] : {std::tuple(m_rows, tr("rows"), usualClassRecipe().size.rows),
                                           {m_cols, tr("columns"), usualClassRecipe().size.cols},
                                           {m_moves, tr("moves"), 0}}) {
        box->setValue(value);
        box->setSuffix(' ' + unit);
        box->setAccessibleName(unit);
        box->setSingleStep(box == m_moves ? 4 : 2);
        maze->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this,
                box == m_moves ? &ClassSetDialog::showPages : &ClassSetDialog::followSize);
    }
    m_count->setAccessibleName(tr("Students"));
    form().addRow(tr("&Title:"), &titleField());
    form().addRow(tr("P&aper:"), &paperField());
    form().addRow(tr("Students:"), m_count);
    form().addRow(m_names);
    form().addRow(tr("Each maze:"), maze);
    addButtons(tr("&Save PDF…"));
    connect(m_names, &QPlainTextEdit::textChanged, this, &ClassSetDialog::followNames);
    followSize();
}

Size ClassSetDialog::mazeSize() const
{
    return {m_rows->value(), m_cols->value()};
}

void ClassSetDialog::followSize()
{
    const auto [least, most] = routeLengthsFor(mazeSize());
    m_moves->setRange(least, most);
    m_moves->setValue(usualClassRoute(mazeSize()));
    showPages();
}

void ClassSetDialog::followNames()
{
    const auto named = static_cast<int>(studentsIn(m_names->toPlainText()).size());
    m_count->setEnabled(named == 0);
    m_count->setValue(named > 0 ? named : m_count->value());
    showPages();
}

PrintDialog::Printout ClassSetDialog::printout() const
{
    const QStringList typed = studentsIn(m_names->toPlainText()).mid(0, MaxStudents);
    const QStringList names = typed.isEmpty() ? numberedSheets(m_count->value()) : typed;
    const Recipe recipe{
        .kind = usualClassRecipe().kind, .size = mazeSize(), .seed = m_seed, .routeLength = m_moves->value()};
    return {[=, heading = title()](const std::stop_token& stop) {
                return classSheets(heading, names, recipe, stop).pages();
            },
            [=, heading = title()](int height) {
                const Worksheet first = classSheets(heading, names.first(1), recipe);
                return first.tasks.empty() ? Pages()
                                           : Pages{first.preview(false, height), first.preview(true, height)};
            }};
}

} // namespace mazewright
