#include "app/modes/edit/text_pane.h"

#include "app/widgets/controls.h"
#include "core/text/words.h"
#include "editor/map_document.h"

#include <QAction>
#include <QFontDatabase>
#include <QKeyCombination>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <Qt>

namespace mazewright {
namespace {

// Typing with no longer pause than this is one undo step.
constexpr int TypingPauseMs = 1000;

class SymbolHighlighter : public QSyntaxHighlighter {
public:
    SymbolHighlighter(QTextDocument* text, const MapDocument& document)
        : QSyntaxHighlighter(text), m_document(document)
    {
    }

protected:
    void highlightBlock(const QString& text) override
    {
        QTextCharFormat stray;
        stray.setBackground(QColor(0xd0, 0x30, 0x3c));
        stray.setForeground(Qt::white);
        QTextCharFormat marker;
        marker.setFontWeight(QFont::Bold);
        for (int at = 0; at < text.size(); ++at) {
            const Symbol symbol = text[at].unicode();
            if (const bool isStray = m_document.draft().isStray(symbol); isStray || isMarker(symbol)) {
                setFormat(at, 1, isStray ? stray : marker);
            }
        }
    }

private:
    const MapDocument& m_document;
};

QString textOf(const Draft& draft)
{
    QString text = toQString(draft.rowsText());
    if (!draft.rows().empty() && draft.rows().back().width() > 0) {
        text.chop(1); // only an empty last row needs its line end to exist
    }
    return text;
}

} // namespace

TextPane::TextPane(MapDocument& document, QWidget* parent)
    : QPlainTextEdit(parent),
      m_document(document),
      m_highlighter(new SymbolHighlighter(this->document(), document)),
      m_overwrite(newAction(this, "overwrite", tr("&Overwrite in the Text\tInsert")))
{
    m_overwrite->setCheckable(true);
    connect(m_overwrite, &QAction::toggled, this, &QPlainTextEdit::setOverwriteMode);
    setObjectName("text-pane");
    setAccessibleName(tr("The map as text"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 1.1);
    fixed.setLetterSpacing(QFont::PercentageSpacing, 120); // squarer cells
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false);

    connect(&document.map(), &MapModel::edited, this, &TextPane::showDraft);
    connect(&document.map(), &MapModel::replaced, this, &TextPane::showDraft);
    connect(this, &QPlainTextEdit::textChanged, this, &TextPane::takeText);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::reportCaret);
    showDraft();
}

// toPlainText() would turn a no-break space into a space, and so hide which stray it is.
QString TextPane::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void TextPane::showDraft()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_sinceTyping.invalidate();
    const bool fits = m_document.draft().extent().cellCount() <= MaxCells;
    setEnabled(fits);
    setPlaceholderText(fits ? tr("Type a map here:\n# wall   . floor\nS start  E exit")
                            : tr("The text is switched off above %n cell(s).", nullptr, MaxCells));

    // Only what differs is replaced, so the caret and the scroll bars stay where they are.
    const QString shown = exactText();
    const QString wanted = fits ? textOf(m_document.draft()) : QString();
    const auto front = std::ranges::mismatch(shown, wanted).in1 - shown.begin();
    const auto back =
        std::mismatch(shown.rbegin(), shown.rend() - front, wanted.rbegin(), wanted.rend() - front).first -
        shown.rbegin();
    QTextCursor difference(document());
    difference.setPosition(static_cast<int>(front));
    difference.setPosition(static_cast<int>(shown.size() - back), QTextCursor::KeepAnchor);
    difference.insertText(wanted.sliced(front, wanted.size() - front - back));
    if (m_document.draft().isLevel() != m_isLevel) {
        m_isLevel = m_document.draft().isLevel();
        m_highlighter->rehighlight();
    }
}

void TextPane::takeText()
{
    // The highlighter signals a change too, also while the pane is switched off and empty.
    if (m_isSyncing || !isEnabled() || exactText() == textOf(m_document.draft())) {
        return;
    }
    const auto map = readMap(exactText().toUtf8(), {.reading = Reading::Exact});
    if (map) {
        const QScopedValueRollback syncing(m_isSyncing, true);
        const bool continues = m_sinceTyping.isValid() && !m_sinceTyping.hasExpired(TypingPauseMs);
        // A whole level that is pasted here brings its own header.
        const Draft typed =
            map->draft.isLevel() ? map->draft : m_document.draft().withRows(map->draft.rows());
        m_document.edit(tr("Typing"), typed, continues ? UndoStep::Continued : UndoStep::Separate);
        m_sinceTyping.start();
    } else {
        emit refused(tr("The text was not taken: %1.").arg(map.error().cause));
    }
    if (!map || map->draft.isLevel() || map->draft.extent().cellCount() > MaxCells) {
        showDraft();
    }
}

void TextPane::reportCaret()
{
    if (hasFocus() && !m_isSyncing) {
        const QTextCursor caret = textCursor();
        const auto col = caret.block().text().first(caret.positionInBlock()).toUcs4().size();
        emit caretMoved({caret.blockNumber(), static_cast<int>(col)});
    }
}

bool TextPane::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore(); // left to the window's actions
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void TextPane::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText("\n"); // Shift is often still down after #, S or E
    } else if (event->keyCombination() == QKeyCombination(Qt::Key_Insert)) {
        m_overwrite->toggle();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void TextPane::contextMenuEvent(QContextMenuEvent* event)
{
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    for (QAction* action : menu->actions()) {
        action->setVisible(action->objectName() != "edit-undo" && action->objectName() != "edit-redo");
    }
    menu->addAction(m_overwrite);
    menu->exec(event->globalPos());
}

} // namespace mazewright
