#include "app/gallery/generate_dialog.h"

#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/map_preview.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/models/latest_job.h"
#include "core/text/recipe_text.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QScreen>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QToolButton>
#include <Qt>

#include <algorithm>
#include <optional>

namespace mazewright {
namespace {

/// It gives way to the fields in a short window.
QSize pictureSizeOver(const QWidget& window)
{
    constexpr int RoomForTheRest = 480;
    return {310, std::clamp(window.height() - RoomForTheRest, 100, 280)};
}

} // namespace

GenerateDialog::GenerateDialog(QWidget* parent, const Recipe& initial, Theme theme)
    : QDialog(parent),
      m_theme(std::move(theme)),
      m_kind(new QComboBox),
      m_sizes(new QButtonGroup(this)),
      m_rows(newSpinBox("rows", 1, MaxSide)),
      m_cols(newSpinBox("columns", 1, MaxSide)),
      m_loops(newSpinBox("loops", 0, 100)),
      m_minRoute(newSpinBox("min-route", 0, MaxSide * MaxSide)),
      m_routeLength(newSpinBox("route-length", 0, 0)),
      m_seed(new QLineEdit),
      m_view(new MapPreview(pictureSizeOver(*parent))),
      m_command(newLabel({}, "quiet")),
      m_job(
          std::make_unique<LatestJob<Preview>>([this](Preview preview) { showPreview(std::move(preview)); }))
{
    setWindowTitle(tr("Random Maze"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view, 1);
    layout->addLayout(newChoices());
    QWidget* fields = newRecipeFields();
    QToolButton* fold = newFold("recipe", tr("Recipe"), *fields);
    layout->addWidget(fold);
    layout->addWidget(fields);
    // It grows downwards, which would push the buttons off the screen.
    connect(
        fold, &QToolButton::toggled, this,
        [this] {
            move(x(), std::max(screen()->availableGeometry().top(),
                               std::min(y(), screen()->availableGeometry().bottom() - sizeHint().height() -
                                                 (frameGeometry().height() - height()))));
        },
        Qt::QueuedConnection);
    layout->setSizeConstraint(QLayout::SetFixedSize); // so that it shrinks with the fold
    layout->addWidget(newButtons());
    setRecipe(initial);

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { takePlainSize(m_plainSize); });
    connect(m_sizes, &QButtonGroup::idClicked, this, &GenerateDialog::takePlainSize);
    connect(m_rows, &QSpinBox::valueChanged, this, &GenerateDialog::followSize);
    connect(m_cols, &QSpinBox::valueChanged, this, &GenerateDialog::followSize);
    connect(m_loops, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    connect(m_minRoute, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    connect(m_routeLength, &QSpinBox::valueChanged, this, &GenerateDialog::refresh);
    connect(m_seed, &QLineEdit::textChanged, this, &GenerateDialog::refresh);
}

GenerateDialog::~GenerateDialog() = default;

QLayout* GenerateDialog::newChoices()
{
    for (const MazeKind& kind : mazeKinds()) {
        m_kind->addItem(RecipeText::title(kind));
    }
    m_kind->setObjectName("kind");
    auto* sizes = new QHBoxLayout;
    for (const QString& name : {tr("&Small"), tr("Me&dium"), tr("Lar&ge")}) {
        auto* button = new QRadioButton(name);
        m_sizes->addButton(button, static_cast<int>(m_sizes->buttons().size()));
        sizes->addWidget(button);
    }
    QPushButton* another = newSideButton("another", tr("&Another"));
    connect(another, &QPushButton::clicked, this,
            [this] { m_seed->setText(QString::number(QRandomGenerator::global()->bounded(RandomSeeds))); });
    auto* kind = new QHBoxLayout;
    kind->addWidget(m_kind, 1);
    kind->addWidget(another);
    QLabel* kindLabel = newLabel(tr("&Kind:"));
    kindLabel->setBuddy(m_kind);

    auto* form = new QFormLayout;
    form->addRow(kindLabel, kind);
    form->addRow(tr("Size:"), sizes);
    return form;
}

QWidget* GenerateDialog::newRecipeFields()
{
    m_loops->setSuffix(tr("% of dead ends opened"));
    m_minRoute->setSpecialValueText(tr("any"));
    m_routeLength->setSpecialValueText(tr("as it falls"));
    m_routeLength->setSuffix(tr(" moves"));
    m_seed->setObjectName("seed");
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), this));

    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("&Rows:"), m_rows);
    form->addRow(tr("&Columns:"), m_cols);
    form->addRow(tr("&Loops:"), m_loops);
    form->addRow(tr("Fewest &moves:"), m_minRoute);
    form->addRow(tr("Route le&ngth:"), m_routeLength);
    form->addRow(tr("Seed:"), m_seed);
    form->addRow(newCommandRow());
    return fields;
}

QLayout* GenerateDialog::newCommandRow()
{
    m_command->setWordWrap(true);
    m_command->setMinimumHeight(3 * fontMetrics().lineSpacing());
    QPushButton* copy = newSideButton("copy", tr("C&opy"));
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(toQString(recipe().toCommand())); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_command, 1);
    row->addWidget(copy);
    return row;
}

QWidget* GenerateDialog::newButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    QPushButton* edit = buttons->addButton(tr("&Edit"), QDialogButtonBox::AcceptRole);
    play->setObjectName("play");
    play->setDefault(true);
    edit->setObjectName("edit");
    m_takeButtons = {play, edit};
    connect(buttons, &QDialogButtonBox::clicked, this,
            [this, edit](QAbstractButton* button) { m_wantsEdit = button == edit; });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

Recipe GenerateDialog::recipe() const
{
    const MazeKind& kind = mazeKinds()[m_kind->currentIndex()];
    return {kind,
            {m_rows->value(), m_cols->value()},
            m_seed->text().toULongLong(),
            kind.takesLoops() ? m_loops->value() : 0,
            m_minRoute->value(),
            kind.takesLoops() && m_routeLength->value() > m_routeLength->minimum() ? m_routeLength->value()
                                                                                   : 0};
}

void GenerateDialog::setRecipe(const Recipe& recipe)
{
    const QSignalBlocker quietKind(m_kind);
    m_kind->setCurrentIndex(
        static_cast<int>(std::ranges::find(mazeKinds(), recipe.kind) - mazeKinds().begin()));
    for (const auto& [box, side] :
         {std::pair(m_rows, recipe.size.rows), std::pair(m_cols, recipe.size.cols)}) {
        const QSignalBlocker quiet(box);
        box->setRange(recipe.kind.smallestSide, recipe.kind.largestSide);
        box->setValue(side);
    }
    m_loops->setEnabled(recipe.kind.takesLoops());
    m_loops->setValue(recipe.loops);
    m_minRoute->setValue(recipe.minRoute);
    m_seed->setText(QString::number(recipe.seed));
    setRouteLength(recipe.routeLength);
    refresh();
}

void GenerateDialog::setRouteLength(int moves)
{
    // The number below the range stands for none.
    const auto [least, most] = routeLengthsFor(recipe().size);
    const QSignalBlocker quiet(m_routeLength);
    m_routeLength->setRange(least - 1, most);
    m_routeLength->setValue(moves > 0 ? std::max(moves, least) : least - 1);
    m_routeLength->setEnabled(recipe().kind.takesLoops());
}

void GenerateDialog::takePlainSize(int size)
{
    Recipe next = recipe();
    next.size = next.kind.plainSizes.at(size);
    next.minRoute = worthwhileRoute(next.kind, next.size);
    setRecipe(next);
}

void GenerateDialog::followSize()
{
    setRouteLength(recipe().routeLength);
    m_minRoute->setValue(worthwhileRoute(recipe().kind, recipe().size));
    refresh();
}

void GenerateDialog::refresh()
{
    // A size that was typed is none of the three.
    m_sizes->setExclusive(false);
    for (int size = 0; size < m_sizes->buttons().size(); ++size) {
        m_sizes->button(size)->setChecked(recipe().kind.plainSizes.at(size) == recipe().size);
    }
    m_sizes->setExclusive(true);
    m_plainSize = m_sizes->checkedButton() ? m_sizes->checkedId() : m_plainSize;
    m_command->setText(RecipeText::shownCommand(recipe()));
    // What is taken must be what the recipe says, so there is nothing to take until the preview has caught
    // up.
    showPreview({.picture = m_preview.picture, .caption = tr("Generating…")});
    m_job->start([wanted = recipe(), theme = m_theme, size = m_view->pictureSize(),
                  scale = devicePixelRatio()](const std::stop_token& stop) {
        return previewOf(wanted, theme, size, scale, stop);
    });
}

GenerateDialog::Preview GenerateDialog::previewOf(const Recipe& recipe, const Theme& theme, QSize size,
                                                  qreal scale, const std::stop_token& stop)
{
    Preview preview{generate(recipe, stop)};
    if (!preview.maze || preview.maze->isFallback) {
        preview.caption = Words::sentence(RecipeText::failure(recipe, preview.maze.has_value()));
    } else if (const std::optional<Statistics> figures =
                   statisticsOf(validate(preview.maze->draft, stop), stop)) {
        preview.caption =
            tr("The shortest route is %n move(s), difficulty %1 of %2.", nullptr, figures->moves)
                .arg(figures->difficulty())
                .arg(MaxDifficulty);
    }
    preview.picture = thumbnailOf(preview.maze ? preview.maze->draft : Draft(), theme, size, scale);
    return preview;
}

void GenerateDialog::showPreview(Preview preview)
{
    m_preview = std::move(preview);
    m_view->setPicture(m_preview.picture);
    m_view->setCaption(m_preview.caption);
    for (QWidget* button : m_takeButtons) {
        button->setEnabled(m_preview.maze.has_value());
    }
}

} // namespace mazewright
