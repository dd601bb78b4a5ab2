#include "app/modes/code/python_highlighter.h"

#include "app/modes/code/fox_functions.h"

#include <QFont>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace mazewright {

namespace {

const QRegularExpression& pythonToken()
{
    static const QRegularExpression Token(
        R"((?<comment>#.*)|(?<long>"""|''')|(?<literal>"(?:\\.|[^"\\]++)*+"?|'(?:\\.|[^'\\]++)*+'?|\d[\w.]*)|\w+)",
        QRegularExpression::UseUnicodePropertiesOption);
    return Token;
}

QTextCharFormat inColour(const QColor& colour, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(weight);
    return format;
}

} // namespace

PythonHighlighter::PythonHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {}

void PythonHighlighter::setTheme(const Theme& theme)
{
    const QString keywords =
        "False None True and as assert async await break class continue def del elif else except finally for "
        "from global if import in is lambda nonlocal not or pass raise return try while with yield";
    for (const QString& word : keywords.split(' ')) {
        m_words[word] = inColour(theme.rival, QFont::Bold);
    }
    // A misspelt name stays plain, which shows before the program is run.
    for (const FoxFunction& function : FoxFunction::all()) {
        m_words[function.name] = inColour(theme.accent);
    }
    m_words["print"] = m_words["range"] = inColour(theme.accent);
    m_comment = inColour(theme.muted);
    m_comment.setFontItalic(true);
    m_literal = inColour(theme.warning);
    rehighlight();
}

QString PythonHighlighter::codeOf(const QString& line)
{
    qsizetype end = line.size();
    for (const QRegularExpressionMatch& token : pythonToken().globalMatch(line)) {
        end = token.hasCaptured("comment") ? token.capturedStart() : end;
    }
    while (end > 0 && line[end - 1].isSpace()) {
        --end;
    }
    return line.first(end);
}

// A block's state is the quote of the long string that is open at its end, or zero.
void PythonHighlighter::highlightBlock(const QString& line)
{
    // Each search looks over the whole text, so a very long line would take its length squared.
    const QString text = line.left(1000);
    setCurrentBlockState(0);
    qsizetype at =
        previousBlockState() > 0 ? highlightLongString(text, 0, 0, QChar(previousBlockState())) : 0;
    for (auto token = pythonToken().match(text, at); token.hasMatch();
         token = pythonToken().match(text, at)) {
        const qsizetype start = token.capturedStart();
        at = token.capturedEnd();
        if (token.hasCaptured("long")) {
            at = highlightLongString(text, start, at, text[start]);
        } else {
            setFormat(static_cast<int>(start), static_cast<int>(at - start),
                      token.hasCaptured("comment")   ? m_comment
                      : token.hasCaptured("literal") ? m_literal
                                                     : m_words.value(token.captured()));
        }
    }
}

qsizetype PythonHighlighter::highlightLongString(const QString& text, qsizetype start, qsizetype from,
                                                 QChar quote)
{
    const qsizetype close = text.indexOf(QString(3, quote), from);
    const qsizetype end = close < 0 ? text.size() : close + 3;
    setFormat(static_cast<int>(start), static_cast<int>(end - start), m_literal);
    setCurrentBlockState(close < 0 ? quote.unicode() : 0);
    return end;
}

} // namespace mazewright
