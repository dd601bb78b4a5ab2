#include "app/marking/conditions_form.h"

#include "app/widgets/controls.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

ConditionsForm::ConditionsForm() : m_list(new QVBoxLayout(this))
{
    m_list->setContentsMargins({});
    m_list->setSpacing(2);
    QPushButton* add = newSideButton("add-condition", tr("&Add a condition"));
    add->setToolTip(tr("Something that every map must meet, such as at least 15 rows"));
    m_list->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, &ConditionsForm::addRow);
}

void ConditionsForm::addRow()
{
    const Fields fields{newChoice("figure", tr("The figure")), newChoice("relation", tr("How it compares")),
                        newNumberBox("required", 0, 1e9, 0)};
    for (const QString& name : figureNames()) {
        fields.figure->addItem(Words::capitalised(titleOfFigure(name)), name);
    }
    fields.figure->setMaxVisibleItems(fields.figure->count());
    for (const auto& [title, sign] :
         {std::pair(tr("at least"), ">="), {tr("at most"), "<="}, {tr("exactly"), "="}}) {
        fields.relation->addItem(title, sign);
    }
    fields.value->setAccessibleName(tr("The number"));
    fields.value->setSingleStep(1);
    fields.value->setValue(1);
    QPushButton* remove = newSideButton("remove-condition", tr("Remove"));

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{fields.figure, fields.relation, fields.value, remove}) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    m_list->insertWidget(m_list->count() - 1, row);
    m_rows.push_back(fields);

    connect(fields.figure, &QComboBox::currentIndexChanged, this, [this, fields] {
        const bool isShare = fields.figure->currentData() == "open_share";
        fields.value->setDecimals(isShare ? 2 : 0);
        fields.value->setSingleStep(isShare ? 0.05 : 1);
        fields.value->setMaximum(isShare || fields.figure->currentData() == "one_route" ? 1 : 1e9);
        emit changed();
    });
    connect(fields.relation, &QComboBox::currentIndexChanged, this, &ConditionsForm::changed);
    connect(fields.value, &QDoubleSpinBox::valueChanged, this, &ConditionsForm::changed);
    connect(remove, &QPushButton::clicked, this, [this, row, fields] {
        std::erase_if(m_rows, [&](const Fields& each) { return each.figure == fields.figure; });
        row->deleteLater();
        emit changed();
    });
    fields.figure->setFocus();
    emit changed();
}

std::vector<Condition> ConditionsForm::conditions() const
{
    // As `check --require` would be given them, so that the two judge alike.
    QStringList typed;
    for (const auto& [figure, relation, value] : m_rows) {
        typed << figure->currentData().toString() + relation->currentData().toString() +
                     QString::number(value->value(), 'f', value->decimals());
    }
    return *parseConditions(typed.join(','));
}

} // namespace mazewright
