#include "app/modes/edit/level_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/movement_form.h"
#include "app/widgets/plain_message_box.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QCloseEvent>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace mazewright {

LevelDialog::LevelDialog(QWidget* parent, const Draft& draft)
    : QDialog(parent),
      m_draft(draft),
      m_rules(newChoice("level-rules", tr("The rules that the level opens with"))),
      m_sight(newSpinBox("sight", 0, LevelHeader::MaxSight)),
      m_movement(new MovementForm)
{
    setWindowTitle(tr("Level Properties"));
    const LevelHeader header = *draft.asLevel().header();
    auto* form = new QFormLayout(this);
    for (const auto& [name, caption] :
         {std::pair("title", tr("&Title:")), {"author", tr("&Author:")}, {"note", tr("&Note:")}}) {
        auto* text = new QLineEdit(toQString(header.value(name)));
        text->setObjectName(name);
        text->setMaxLength(std::max<int>(LevelHeader::MaxValueLength, static_cast<int>(text->text().size())));

        connect(text, &QLineEdit::textEdited, this, &LevelDialog::changed);
        form->addRow(caption, text);
        m_texts.emplace_back(name, text);
    }
    m_rules->addItem(tr("Not set, so Classic"), QString());
    for (const Rulebook& rules : rulebooks()) {
        m_rules->addItem(tr("%1: %2").arg(ScoreText::title(rules), ScoreText::summary(rules)),
                         toQString(rules.name));
    }
    if (const std::optional<Rulebook> own = rulebookOf(&header)) {
        const QString text = toQString(toText(*own));
        if (m_rules->findData(text) < 0) {
            m_rules->addItem(text, text);
        }
        m_rules->setCurrentIndex(m_rules->findData(text));
    }
    form->addRow(tr("&Rules:"), m_rules);
    m_sight->setSpecialValueText(tr("No fog"));
    m_sight->setToolTip(tr("How many cells far the player sees. What was seen stays in view."));
    m_sight->setValue(header.sight().value_or(0));
    form->addRow(tr("&Sight:"), m_sight);
    m_movement->setMovement(draft.movement());
    form->addRow(tr("&Movement:"), m_movement);
    form->addRow(newDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    resize(fontMetrics().averageCharWidth() * 70, sizeHint().height());
    connect(m_rules, &QComboBox::currentIndexChanged, this, &LevelDialog::changed);
    connect(m_sight, &QSpinBox::valueChanged, this, &LevelDialog::changed);
    connect(m_movement, &MovementForm::changed, this, &LevelDialog::changed);
    m_untouched = edited();
}

// Cancel says that the entries are not wanted. Closing the window, as a desktop does at logout, does not.
void LevelDialog::closeEvent(QCloseEvent* event)
{
    if (edited() == m_untouched) {
        QDialog::closeEvent(event);
        return;
    }
    PlainMessageBox question(*this, QMessageBox::Warning, tr("Unsaved Changes"),
                             tr("Apply the changes to the level's properties?"),
                             QMessageBox::Apply | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Apply);
    const int answer = question.exec();
    if (answer == QMessageBox::Apply) {
        accept();
    } else if (answer == QMessageBox::Discard) {
        reject();
    } else {
        event->ignore();
    }
}

Draft LevelDialog::edited() const
{
    LevelHeader header = *m_draft.asLevel().header();
    for (const auto& [name, text] : m_texts) {
        if (text->isModified()) {
            header.set(name, text->text().remove(QChar::Null).simplified().toStdString());
        }
    }
    header.set("rules", m_rules->currentData().toString().toStdString());
    header.set("sight", m_sight->value() > 0 ? std::to_string(m_sight->value()) : std::string());
    if (m_movement->movement() != m_draft.movement()) {
        header.setMovement(m_movement->movement());
    }
    return m_draft.isLevel() || !header.fields.empty() ? m_draft.withHeader(header) : m_draft;
}

} // namespace mazewright
