#include "app/modes/code/code_editor.h"

#include "app/modes/code/python_highlighter.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>
#include <QTextFormat>
#include <Qt>

namespace mazewright {

namespace {

constexpr int IndentWidth = 4;

QString indentOf(const QString& line)
{
    return line.first(std::ranges::find_if(line, [](QChar each) { return each != ' ' && each != '\t'; }) -
                      line.begin());
}

/// How many characters at its end make one level of an indent.
int lastLevelOf(const QString& indent)
{
    const qsizetype spaces = indent.size() - 1 - indent.lastIndexOf('\t');
    return indent.isEmpty() ? 0 : spaces == 0 ? 1 : static_cast<int>((spaces - 1) % IndentWidth) + 1;
}

/// What takes an indent one level in. A file that has tabs keeps them.
QString nextLevelOf(const QString& indent)
{
    return indent.endsWith('\t') ? QString('\t') : QString(IndentWidth - indent.size() % IndentWidth, ' ');
}

} // namespace

CodeEditor::CodeEditor(QTextDocument& text)
    : m_gutter(new QWidget(this)), m_highlighter(new PythonHighlighter(&text))
{
    setObjectName("code-editor");
    setAccessibleName(tr("The Python program"));
    setAccessibleDescription(tr("Tab indents, Esc leaves the editor, and F5 runs the program."));
    setDocument(&text);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::setTheme(const Theme& theme)
{
    m_theme = theme;
    m_highlighter->setTheme(theme);
    // The line is put out first, so that it is lit again in the new colours.
    const int line = m_litLine;
    m_litLine = 0;
    light(line, m_isFault);
}

void CodeEditor::light(int line, bool isFault)
{
    line = std::min(line, blockCount());
    if (line == m_litLine && isFault == m_isFault) {
        return;
    }
    m_litLine = line;
    m_isFault = isFault;
    m_gutter->update();
    if (line <= 0) {
        setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection lit{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
    lit.format.setBackground(mixed(m_theme.card, isFault ? m_theme.bad : m_theme.hint, 0.22F));
    lit.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({lit});
    QScrollBar* bar = verticalScrollBar();
    if (line <= bar->value() || line > bar->value() + bar->pageStep()) {
        bar->setValue(line - 1 - bar->pageStep() / 2);
    }
}

void CodeEditor::goToLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.setPosition(cursor.position() + static_cast<int>(indentOf(cursor.block().text()).size()));
    setTextCursor(cursor);
}

void CodeEditor::insertCall(const QString& call, bool onItsOwnLine)
{
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    if (onItsOwnLine && !cursor.hasSelection()) {
        cursor.movePosition(QTextCursor::EndOfBlock);
        if (!cursor.block().text().trimmed().isEmpty()) {
            breakLine(cursor);
        }
    }
    cursor.insertText(call);
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (key == Qt::Key_Escape) {
        event->ignore(); // the window gives the focus to the board
    } else if (isPlain && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        breakLine(textCursor());
        ensureCursorVisible();
    } else if (isPlain && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        shiftLines(key == Qt::Key_Tab && !event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (!isPlain || key != Qt::Key_Backspace || !eraseIndent()) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeEditor::breakLine(QTextCursor cursor)
{
    static const QRegularExpression EndsItsBlock(R"(^\s*(return|break|continue|pass|raise)\b)");
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    QString indent = indentOf(before);
    if (PythonHighlighter::codeOf(before).endsWith(':')) {
        indent += nextLevelOf(indent);
    } else if (EndsItsBlock.match(before).hasMatch()) {
        indent.chop(lastLevelOf(indent));
    }
    cursor.insertText('\n' + indent);
    cursor.endEditBlock();
}

void CodeEditor::shiftLines(bool inwards)
{
    QTextCursor cursor = textCursor();
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    // A selection that ends at the start of a line leaves that line out.
    const QTextBlock end =
        document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).next();
    cursor.beginEditBlock();
    for (QTextBlock block = first; block.isValid() && block != end; block = block.next()) {
        const QString indent = indentOf(block.text());
        const int start = block.position() + static_cast<int>(indent.size());
        cursor.setPosition(start);
        cursor.setPosition(inwards ? start : start - lastLevelOf(indent), QTextCursor::KeepAnchor);
        cursor.insertText(inwards ? nextLevelOf(indent) : QString());
    }
    cursor.endEditBlock();
}

bool CodeEditor::eraseIndent()
{
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    if (cursor.hasSelection() || before.isEmpty() || indentOf(before) != before) {
        return false;
    }
    cursor.setPosition(cursor.position() - lastLevelOf(before), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    return true;
}

// A file that is dropped is for the window to open.
bool CodeEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        setTabStopDistance(IndentWidth * QFontMetricsF(font()).horizontalAdvance(' '));
        placeGutter();
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::placeGutter()
{
    const int digits = static_cast<int>(QString::number(std::max(blockCount(), 10)).size());
    const int width = fontMetrics().horizontalAdvance('0') * (digits + 2);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        const QRectF room(0, top, m_gutter->width() - fontMetrics().horizontalAdvance('0') / 2.0,
                          fontMetrics().height());
        painter.setPen(line != m_litLine ? m_theme.muted : m_isFault ? m_theme.bad : m_theme.text);
        painter.drawText(room, Qt::AlignRight, QString::number(line));
        if (line == m_litLine) {
            painter.drawText(room, Qt::AlignLeft, m_isFault ? "✖" : "▶");
        }
    }
}

} // namespace mazewright
