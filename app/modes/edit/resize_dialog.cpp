#include "app/modes/edit/resize_dialog.h"

#include "app/picture/theme.h"
#include "app/picture/thumbnail.h"
#include "app/widgets/map_preview.h"
#include "core/analysis/proof/validation.h"
#include "core/edit/reshape.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QImage>
#include <QString>
#include <QToolButton>
#include <QWidget>

#include <functional>
#include <utility>

namespace mazewright {

ResizeDialog::ResizeDialog(QWidget* parent, const Draft& draft, Theme theme)
    : SizeDialog(parent, tr("Resize Map"), draft.extent()),
      m_draft(draft),
      m_theme(std::move(theme)),
      m_anchors(new QButtonGroup(this)),
      m_walled(new QCheckBox(tr("New cells are &wall"))),
      m_keepsBorder(new QCheckBox(tr("Keep the &border wall"))),
      m_preview(new MapPreview({280, 170})),
      m_job([this](const std::pair<QImage, QString>& preview) {
          m_preview->setPicture(preview.first);
          m_preview->setCaption(preview.second);
      })
{
    m_keepsBorder->setObjectName("keep-border");
    m_keepsBorder->setChecked(hasBorder(draft));
    form().insertRow(0, m_preview);
    form().addRow(tr("Anchor:"), newAnchorGrid());
    form().addRow(m_walled);
    form().addRow(m_keepsBorder);
    form().setRowVisible(m_keepsBorder, m_keepsBorder->isChecked());
    addButtons(tr("Resize"));

    connect(this, &SizeDialog::sizeChanged, this, &ResizeDialog::refresh);
    connect(m_anchors, &QButtonGroup::idClicked, this, &ResizeDialog::refresh);
    connect(m_walled, &QCheckBox::toggled, this, &ResizeDialog::refresh);
    connect(m_keepsBorder, &QCheckBox::toggled, this, &ResizeDialog::refresh);
    refresh();
}

QLayout* ResizeDialog::newAnchorGrid()
{
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Centre"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    const QString arrows = "↖↑↗←•→↙↓↘";
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QToolButton;
        button->setText(arrows[index]);
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setProperty("kind", "push");
        button->setFixedSize(34, 30);
        button->setCheckable(true);
        button->setChecked(index == 0);
        m_anchors->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return grid;
}

std::function<Draft()> ResizeDialog::resizing() const
{
    const int anchor = m_anchors->checkedId();
    return std::bind_front(m_keepsBorder->isChecked() ? resizedInsideBorder : resized, m_draft, mapSize(),
                           Cell{anchor / 3, anchor % 3},
                           m_walled->isChecked() ? symbols::Wall : symbols::Floor);
}

void ResizeDialog::refresh()
{
    m_job.start([make = resizing(), theme = m_theme, size = m_preview->pictureSize(),
                 scale = devicePixelRatio()](const std::stop_token& stop) {
        const Draft draft = make();
        const Report report = validate(draft, stop);
        const bool hasError = !report.isValid() && !report.problems.empty();
        return std::pair(thumbnailOf(draft, theme, size, scale),
                         hasError ? Words::sentence(ProblemText::describe(report.problems.front()))
                                  : tr("The map would be valid."));
    });
}

} // namespace mazewright
