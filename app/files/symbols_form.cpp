#include "app/files/symbols_form.h"

#include "app/widgets/controls.h"
#include "core/text/note_text.h"
#include "core/text/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include <span>

namespace mazewright {
namespace {

constexpr std::size_t MaxSymbolRows = 200;
constexpr std::array Meanings{symbols::Wall, symbols::Floor, symbols::Start, symbols::Exit};

} // namespace

SymbolsForm::SymbolsForm()
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
}

void SymbolsForm::setSymbols(const FileSymbols& symbols)
{
    constexpr int MaxHeight = 170;
    m_choices.clear();
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    for (const FileSymbol& symbol : std::span(symbols).first(std::min(symbols.size(), MaxSymbolRows))) {
        QComboBox* choice = newChoice("meaning-" + symbol.text, NoteText::quoted(symbol.text));
        for (const Symbol meaning : Meanings) {
            choice->addItem(Words::capitalised(Words::content(meaning)));
        }
        // A piece keeps its meaning by being left alone.
        if (!symbol.meaning || isPiece(*symbol.meaning)) {
            choice->addItem(symbol.meaning ? Words::capitalised(Words::content(symbol.meaning))
                                           : tr("Unknown"));
        }
        choice->setCurrentIndex(
            static_cast<int>(std::ranges::find(Meanings, symbol.meaning) - Meanings.begin()));
        connect(choice, &QComboBox::currentIndexChanged, this, &SymbolsForm::edited);
        form->addRow(newLabel(tr("%1, in %n cell(s)", nullptr, symbol.count)
                                  .arg(Words::capitalised(NoteText::quoted(symbol.text)))),
                     choice);
        m_choices.emplace_back(symbol.text, choice);
    }
    setWidget(choices);
    setMinimumHeight(std::min(choices->sizeHint().height(), MaxHeight));
}

Assignments SymbolsForm::assignments() const
{
    Assignments result;
    for (const auto& [text, choice] : m_choices) {
        if (choice->currentIndex() < std::ssize(Meanings)) {
            result.push_back({text, Meanings[choice->currentIndex()]});
        }
    }
    return result;
}

} // namespace mazewright
