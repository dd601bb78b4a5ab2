#include "app/modes/edit/suggestions_dialog.h"

#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/proof/solution_verdict.h"
#include "core/text/solution_text.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QDeadlineTimer>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace mazewright {
namespace {

/// docs/levels.md states it.
constexpr std::chrono::seconds TimeForSuggestions{8};
/// Two rows of these fit on a screen that is 600 pixels high.
constexpr QSize PictureSize(280, 170);

QString figuresOf(const Suggestion& suggestion)
{
    return QStringLiteral("%1 (%2)").arg(
        StatisticsText::brief(suggestion.moves, difficultyFor(suggestion.points)),
        StatisticsText::points(suggestion.points));
}

} // namespace

Draft SuggestionsDialog::ask(QWidget& window, const Draft& draft, const Report& report, const Theme& theme)
{
    const auto suggestions =
        runCancellably(window, tr("Trying changes…"), [draft, report](const std::stop_token& stop) {
            const QDeadlineTimer deadline(TimeForSuggestions);
            return suggestionsFor(draft, report, [&] { return !deadline.hasExpired(); }, stop);
        });
    if (!suggestions) {
        return draft;
    }
    SuggestionsDialog dialog(window, draft, *suggestions, theme);
    dialog.exec();
    return dialog.m_chosen ? withSuggestion(draft, *dialog.m_chosen) : draft;
}

SuggestionsDialog::SuggestionsDialog(QWidget& window, const Draft& draft, const Suggestions& suggestions,
                                     const Theme& theme)
    : QDialog(&window)
{
    setObjectName("suggestions");
    setWindowTitle(tr("Make It Harder"));
    const QString finding = suggestions.best.empty()
                                ? tr("No single change was found that makes it harder.")
                                : tr("These changes give it the most points, which count the ways to go "
                                     "wrong, and it can still be won. Click one to take it.");
    const QString effort =
        suggestions.tried == suggestions.possible
            ? QString()
            : tr("There was time to try %1 of %2, those nearest to the best route.")
                  .arg(Words::number(suggestions.tried), Words::number(suggestions.possible));
    const bool hasSolution = verdictOnSolution(draft, {}) != SolutionVerdict::NotSet;
    const QString caution = hasSolution && !suggestions.best.empty()
                                ? ' ' + tr("The level may need a new solution then.")
                                : QString();
    QLabel* summary = newParagraph("suggestions-summary");
    summary->setMinimumWidth(PictureSize.width());
    summary->setText(
        tr("Now: %1. %2 %3").arg(figuresOf(suggestions.unchanged), finding + caution, effort).trimmed());

    auto* grid = new QGridLayout(this);
    grid->setSpacing(8);
    grid->addWidget(summary, 0, 0, 1, 2);
    for (int index = 0; index < std::ssize(suggestions.best); ++index) {
        QWidget* card = newCard(draft, suggestions.best[index], theme);
        card->setObjectName(QStringLiteral("suggestion-%1").arg(index + 1));
        grid->addWidget(card, 1 + index / 2, index % 2);
    }
    grid->addWidget(newDialogButtons(*this, QDialogButtonBox::Close), 3, 0, 1, 2);
}

QWidget* SuggestionsDialog::newCard(const Draft& draft, const Suggestion& suggestion, const Theme& theme)
{
    Marks marks{CellsMark{MarkRole::Changed, {suggestion.to}}};
    if (suggestion.kind == Suggestion::Kind::MovePiece) {
        const Action step =
            *actionWith({suggestion.to.row - suggestion.cell.row, suggestion.to.col - suggestion.cell.col});
        marks.emplace_back(ArrowMark{MarkRole::Hint, suggestion.cell, step});
    }
    auto* card = new QToolButton;
    card->setProperty("kind", "push");
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(PictureSize);
    card->setIcon(QPixmap::fromImage(
        thumbnailOf(withSuggestion(draft, suggestion), theme, PictureSize, devicePixelRatio(), marks)));
    card->setText(SolutionText::title(suggestion, draft) + '\n' + figuresOf(suggestion));
    card->setFocusPolicy(Qt::StrongFocus);
    // Its own hint cuts the tails off the second line.
    card->setMinimumHeight(card->sizeHint().height() + fontMetrics().height());
    connect(card, &QToolButton::clicked, this, [this, suggestion] {
        m_chosen = suggestion;
        accept();
    });
    return card;
}

} // namespace mazewright
