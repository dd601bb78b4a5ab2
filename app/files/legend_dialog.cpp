#include "app/files/legend_dialog.h"

#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/map_preview.h"
#include "core/text/note_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>
#include <QWidget>

namespace mazewright {

namespace {

constexpr std::size_t MaxChoices = 200;
constexpr QSize PictureSize(320, 220);
constexpr std::array Meanings{symbols::Wall, symbols::Floor, symbols::Start, symbols::Exit};

} // namespace

LegendDialog::LegendDialog(QWidget& parent, const FileSymbols& symbols, Reader read, Theme theme)
    : QDialog(&parent),
      m_read(std::move(read)),
      m_theme(std::move(theme)),
      m_preview(new MapPreview(PictureSize)),
      m_previews([this](const Preview& preview) {
          m_preview->setPicture(preview.picture);
          m_preview->setCaption(preview.verdict);
      })
{
    setWindowTitle(tr("Assign Symbols"));
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    for (const FileSymbol& symbol : std::span(symbols).first(std::min(symbols.size(), MaxChoices))) {
        auto* choice = new QComboBox;
        choice->setObjectName("meaning-" + symbol.text);
        choice->setAccessibleName(NoteText::quoted(symbol.text));
        for (const Symbol meaning : Meanings) {
            choice->addItem(Words::capitalised(Words::content(meaning)));
        }
        // A piece keeps its meaning by being left alone.
        choice->addItem(symbol.meaning && isPiece(*symbol.meaning)
                            ? Words::capitalised(Words::content(symbol.meaning))
                            : tr("Unknown"));
        choice->setCurrentIndex(
            static_cast<int>(std::ranges::find(Meanings, symbol.meaning) - Meanings.begin()));
        connect(choice, &QComboBox::currentIndexChanged, this, &LegendDialog::showResult);
        form->addRow(newLabel(tr("%1, in %2")
                                  .arg(Words::capitalised(NoteText::quoted(symbol.text)),
                                       Words::counted(symbol.count, tr("1 cell"), tr("%1 cells")))),
                     choice);
        m_choices.emplace_back(symbol.text, choice);
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(choices);
    scroller->setMinimumHeight(std::min(choices->sizeHint().height(), parent.height() / 3));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_preview);
    layout->addWidget(scroller, 1);
    layout->addWidget(newDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    showResult();
}

Assignments LegendDialog::assignments() const
{
    Assignments result;
    for (const auto& [text, choice] : m_choices) {
        if (choice->currentIndex() < std::ssize(Meanings)) {
            result.push_back({text, Meanings[choice->currentIndex()]});
        }
    }
    return result;
}

void LegendDialog::showResult()
{
    m_previews.start(std::bind_front(previewOf, m_read, assignments(), m_theme, devicePixelRatio()));
}

LegendDialog::Preview LegendDialog::previewOf(const Reader& read, const Assignments& chosen,
                                              const Theme& theme, qreal scale, const std::stop_token& stop)
{
    const ReadResult map = read(chosen);
    if (!map) {
        // A tile map has no strays. Meanwhile its commonest tile is shown as floor, to bring out the pattern.
        Assignments guessed = chosen;
        for (const FileSymbol& symbol : map.error().symbols) {
            if (std::ranges::count(chosen, symbol.text, &Assignment::text) == 0 &&
                !(symbol.meaning && isPiece(*symbol.meaning))) {
                const bool isCommonest = &symbol == &map.error().symbols.front();
                guessed.push_back(
                    {symbol.text, symbol.meaning.value_or(isCommonest ? symbols::Floor : symbols::Wall)});
            }
        }
        const ReadResult guess = guessed.size() > chosen.size() ? read(guessed) : map;
        return {thumbnailOf(guess ? guess->draft : Draft(), theme, PictureSize, scale),
                Words::sentence(map.error().cause)};
    }
    const Report report = map->report(stop);
    return {thumbnailOf(map->draft, theme, PictureSize, scale),
            report.isValid() || report.problems.empty()
                ? tr("The map is valid.")
                : Words::sentence(ProblemText::describe(report.problems.front()))};
}

} // namespace mazewright
