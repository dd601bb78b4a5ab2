#include "app/files/legend_dialog.h"

#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPixmap>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

#include <map>

namespace mazewright {
namespace {

constexpr std::size_t MaxChoices = 12;
constexpr QSize PictureSize(320, 220);
constexpr std::array Meanings{symbols::Wall, symbols::Floor, symbols::Start, symbols::Exit};

/// The commonest first.
std::vector<std::pair<Symbol, std::int64_t>> charactersOf(const Draft& draft)
{
    std::map<Symbol, std::int64_t> counts;
    for (const Row& row : draft.rows()) {
        for (const Symbol symbol : row.symbols()) {
            ++counts[symbol];
        }
    }
    std::vector<std::pair<Symbol, std::int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });
    sorted.resize(std::min(sorted.size(), MaxChoices));
    return sorted;
}

} // namespace

LegendDialog::LegendDialog(QWidget& parent, const Draft& typed, const Legend& known, Theme theme)
    : QDialog(&parent),
      m_typed(typed),
      m_theme(std::move(theme)),
      m_picture(new QLabel),
      m_verdict(newLabel({}, "quiet")),
      m_previews([this](const Preview& preview) {
          m_picture->setPixmap(QPixmap::fromImage(preview.picture));
          m_verdict->setText(preview.verdict);
      })
{
    setWindowTitle(tr("Assign Symbols"));
    auto* form = new QFormLayout;
    const auto characters = runCancellably(parent, tr("Counting the characters…"),
                                           [typed](const std::stop_token&) { return charactersOf(typed); });
    for (const auto& [character, count] :
         characters.value_or(std::vector<std::pair<Symbol, std::int64_t>>())) {
        auto* choice = new QComboBox;
        choice->setObjectName("meaning-" + QString::fromUcs4(&character, 1));
        choice->setAccessibleName(Words::symbol(character));
        for (const Symbol meaning : Meanings) {
            choice->addItem(Words::capitalised(Words::content(meaning)));
        }
        choice->addItem(tr("Unknown"));
        choice->setCurrentIndex(
            static_cast<int>(std::ranges::find(Meanings, known.meaningOf(character)) - Meanings.begin()));
        connect(choice, &QComboBox::currentIndexChanged, this, &LegendDialog::showResult);
        form->addRow(
            newLabel(tr("%1, in %2")
                         .arg(Words::symbol(character), Words::counted(count, tr("1 cell"), tr("%1 cells")))),
            choice);
        m_choices.emplace_back(character, choice);
    }
    m_picture->setMinimumSize(PictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_picture);
    layout->addWidget(m_verdict);
    layout->addLayout(form);
    layout->addWidget(newDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    showResult();
}

Legend LegendDialog::legend() const
{
    Legend result;
    const std::array groups{&result.walls, &result.floors, &result.starts, &result.exits};
    for (const auto& [character, choice] : m_choices) {
        if (choice->currentIndex() < std::ssize(groups)) {
            *groups[choice->currentIndex()] += character;
        }
    }
    return result;
}

void LegendDialog::showResult()
{
    m_previews.start([typed = m_typed, chosen = legend(), theme = m_theme, scale = devicePixelRatio()](
                         const std::stop_token&) { return previewOf(typed, chosen, theme, scale); });
}

LegendDialog::Preview LegendDialog::previewOf(const Draft& typed, const Legend& chosen, const Theme& theme,
                                              qreal scale)
{
    std::vector<Row> rows;
    for (const Row& row : typed.rows()) {
        std::u32string cells = row.symbols();
        std::ranges::transform(cells, cells.begin(),
                               [&](Symbol character) { return chosen.translated(character); });
        cells.resize(chosen.hasSpaceAsFloor() ? typed.extent().cols : cells.size(), symbols::Floor);
        rows.emplace_back(cells);
    }
    const Draft draft(std::move(rows));
    const Report report = validate(draft);
    return {thumbnailOf(draft, theme, PictureSize, scale),
            report.isValid() ? tr("The map is valid.")
                             : Words::sentence(ProblemText::describe(report.problems.front()))};
}

} // namespace mazewright
