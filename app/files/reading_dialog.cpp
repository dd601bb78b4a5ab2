#include "app/files/reading_dialog.h"

#include "app/files/symbols_form.h"
#include "app/widgets/controls.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPixmap>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazewright {

ReadingDialog::ReadingDialog(QWidget& parent, const QString& question, ReadingPreviewer previewer,
                             std::vector<ReadingPreview> previews)
    : QDialog(&parent),
      m_previewer(std::move(previewer)),
      m_previews(std::move(previews)),
      m_readings(new QButtonGroup(this)),
      m_verdict(newParagraph("verdict")),
      m_symbols(new SymbolsForm),
      m_symbolsFold(newFold("symbols", tr("&Assign Symbols"), *m_symbols)),
      m_buttons(newDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Cancel)),
      m_editedPreview(
          [this](const ReadingPreview& preview) { showPreview(m_readings->checkedId(), preview); })
{
    Q_ASSERT(!m_previews.empty());
    setWindowTitle(m_previews.size() > 1 ? tr("Which Is the Map?") : tr("Is This the Map?"));
    QLabel* heading = newParagraph("question");
    heading->setText(question);
    auto* pictures = new QHBoxLayout;
    for (int index = 0; index < std::ssize(m_previews); ++index) {
        auto* button = new QToolButton;
        button->setObjectName(QStringLiteral("reading-%1").arg(index + 1));
        button->setProperty("kind", "push");
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus); // so that the arrow keys go from one to the next
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        button->setIconSize(m_previews[index].picture.deviceIndependentSize().toSize());
        m_readings->addButton(button, index);
        pictures->addWidget(button);
    }
    m_verdict->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_verdict->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(heading);
    layout->addLayout(pictures, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(m_symbolsFold, 0, Qt::AlignLeft);
    layout->addWidget(m_symbols);
    layout->addWidget(m_buttons);
    m_buttons->button(QDialogButtonBox::Open)->setDefault(true);

    connect(m_readings, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        if (isChecked) {
            chooseReading(index);
        }
    });
    connect(m_symbols, &SymbolsForm::edited, this, &ReadingDialog::previewAssignments);
    m_readings->button(0)->setChecked(true);
    m_readings->button(0)->setFocus();
    if (!m_previews.front().isReadable) {
        unfoldSymbols();
    }
}

QSize ReadingDialog::pictureSizeOver(const QWidget& parent, std::size_t count, bool isFromPicture)
{
    if (isFromPicture) {
        return {std::clamp(parent.width() - 80, 300, 760), std::clamp(parent.height() - 280, 200, 520)};
    }
    const int width =
        std::clamp(parent.width() / std::max(static_cast<int>(count), 1) - 50, 100, count > 1 ? 300 : 420);
    return {width, std::min(width, std::clamp(parent.height() - 460, 120, 240))};
}

void ReadingDialog::unfoldSymbols()
{
    m_symbolsFold->setChecked(true);
}

void ReadingDialog::offerUseAsShape()
{
    QPushButton* shape = newSideButton("use-as-shape", tr("&Grow a Maze in Its Shape…"));
    m_buttons->addButton(shape, QDialogButtonBox::ActionRole);
    connect(shape, &QPushButton::clicked, this, [this] { done(UseAsShape); });
}

ReadOptions ReadingDialog::chosenOptions() const
{
    const ReadOptions& options = m_previews[m_readings->checkedId()].options;
    return m_hasEditedSymbols ? options.with({.assigned = m_symbols->assignments()}) : options;
}

void ReadingDialog::chooseReading(int index)
{
    m_editedPreview.cancel();
    m_hasEditedSymbols = false;
    for (int each = 0; each < std::ssize(m_previews); ++each) {
        showPreview(each, m_previews[each]);
    }
    m_symbols->setSymbols(m_previews[index].symbols);
    m_symbolsFold->setHidden(m_previews[index].symbols.empty());
    // The form is made anew, so its boxes would otherwise come after the dialog's buttons.
    QWidget* previous = m_symbolsFold;
    for (QWidget* choice : m_symbols->findChildren<QComboBox*>()) {
        setTabOrder(previous, choice);
        previous = choice;
    }
}

void ReadingDialog::previewAssignments()
{
    m_hasEditedSymbols = true;
    m_editedPreview.start([previewer = m_previewer, options = chosenOptions()](const std::stop_token& stop) {
        ReadingPreview preview = previewer.previewOf(options, stop);
        preview.title = tr("As assigned");
        return preview;
    });
}

void ReadingDialog::showPreview(int index, const ReadingPreview& preview)
{
    QAbstractButton* button = m_readings->button(index);
    const bool isChosen = button->isChecked();
    // A tick tells the chosen picture from the others, and an ampersand of the file is no mnemonic.
    const QString tick = isChosen && m_previews.size() > 1 ? QStringLiteral("✓ ") : QString();
    button->setText(tick + QString(preview.title).replace('&', "&&"));
    button->setIcon(QPixmap::fromImage(preview.picture));
    button->setAccessibleName(preview.title.isEmpty() ? tr("Preview") : preview.title);
    button->setAccessibleDescription(preview.verdict);
    if (isChosen) {
        m_verdict->setText(preview.verdict);
    }
}

} // namespace mazewright
