#pragma once

#include "app/picture/theme.h"

#include <QHash>
#include <QSyntaxHighlighter>
#include <QTextCharFormat>
#include <QTextDocument>

namespace mazewright {

class PythonHighlighter : public QSyntaxHighlighter {
public:
    explicit PythonHighlighter(QTextDocument* document);

    void setTheme(const Theme& theme);

    /// A line without its comment and without the space at its end.
    static QString codeOf(const QString& line);

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours a long string that goes on at `from`, and gives the place after it.
    qsizetype highlightLongString(const QString& text, qsizetype start, qsizetype from, QChar quote);

    QHash<QString, QTextCharFormat> m_words;
    QTextCharFormat m_comment;
    QTextCharFormat m_literal;
};

} // namespace mazewright
