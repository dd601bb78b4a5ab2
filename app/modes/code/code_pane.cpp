#include "app/modes/code/code_pane.h"

#include "app/modes/code/code_editor.h"
#include "app/widgets/controls.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QFont>
#include <QFontDatabase>
#include <QLabel>
#include <QLatin1StringView>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QStackedWidget>
#include <QTextEdit>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

namespace {

constexpr QLatin1StringView CommandKey("program/command");

} // namespace

CodePane::CodePane(QTextDocument& program, QSettings& settings, QAction* toEditor)
    : QSplitter(Qt::Vertical),
      m_settings(settings),
      m_statement(new QTextEdit),
      m_editor(new CodeEditor(program)),
      m_pages(new QStackedWidget),
      m_command(new QLineEdit(settings.value(CommandKey).toString())),
      m_observe(new QCheckBox(tr("Send observations"))),
      m_output(new QPlainTextEdit)
{
    setObjectName("code-pane");
    m_output->setObjectName("program-output");
    m_output->setAccessibleName(tr("What the program prints"));
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setMinimumHeight(fontMetrics().height() * 2);
    m_pages->setMinimumHeight(fontMetrics().height() * 3);
    m_pages->addWidget(m_editor);
    m_pages->addWidget(newCommandForm(toEditor));
    m_statement->setObjectName("statement");
    m_statement->setAccessibleName(tr("The task"));
    m_statement->setReadOnly(true);
    m_statement->setTabChangesFocus(true);
    m_statement->setMinimumHeight(fontMetrics().height() * 3);
    addWidget(m_statement);
    addWidget(m_pages);
    addWidget(m_output);
    setChildrenCollapsible(false);
    setHandleWidth(8);
    setContentsMargins(8, 8, 8, 8);
    setSizes({1000, 3000, 1000});
    m_statement->hide();
    setFonts();
    setShowsCommand(false);
}

QWidget* CodePane::newCommandForm(QAction* toEditor)
{
    QAction* choose = newAction(this, "choose-program", tr("Choose a &file…"));
    connect(choose, &QAction::triggered, this, &CodePane::chooseFile);
    connect(m_command, &QLineEdit::returnPressed, this, &CodePane::runRequested);
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("The program and its arguments"));
    m_command->setPlaceholderText("python3 solver.py");
    m_observe->setFocusPolicy(Qt::TabFocus);
    QLabel* about = newParagraph("about-commands", "quiet");
    about->setText(tr("A program in any language can play. It reads a line of JSON and prints an action, "
                      "turn by turn. It runs with your rights: this is no sandbox."));

    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(newLabel(tr("Run a command"), "headline"));
    layout->addWidget(m_command);
    layout->addWidget(m_observe);
    layout->addLayout(newButtonRow({choose}));
    layout->addLayout(newButtonRow({toEditor}));
    layout->addWidget(about);
    layout->addStretch();
    return form;
}

void CodePane::setShowsCommand(bool shows)
{
    m_pages->setCurrentIndex(shows ? 1 : 0);
    m_output->setPlaceholderText(shows ? tr("The program's standard error")
                                       : tr("What print() writes appears here"));
    m_output->viewport()->update();
}

bool CodePane::showsCommand() const
{
    return m_pages->currentIndex() == 1;
}

void CodePane::takeFocus()
{
    if (showsCommand()) {
        m_command->setFocus();
    } else {
        m_editor->setFocus();
    }
}

void CodePane::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(window(), tr("Choose a Program"));
    if (!path.isEmpty()) {
        m_command->setText((path.endsWith(".py") ? "python3 \"" : "\"") +
                           QString(path).replace('"', "\"\"\"") + '"');
    }
}

Result<Launch> CodePane::takeCommand()
{
    QStringList command = QProcess::splitCommand(m_command->text());
    if (command.isEmpty()) {
        return Error{ErrorCode::Usage, {}, tr("Type a command, or choose a file.")};
    }
    for (QString& word : command) { // there is no shell to do it
        word = word == "~" || word.startsWith("~/") ? QDir::homePath() + word.sliced(1) : word;
    }
    m_settings.setValue(CommandKey, m_command->text());
    return Launch{command};
}

bool CodePane::wantsObservations() const
{
    return showsCommand() && m_observe->isChecked();
}

void CodePane::setOutput(const QString& text)
{
    if (text != m_shownOutput) {
        m_shownOutput = text;
        m_output->setPlainText(text);
        m_output->moveCursor(QTextCursor::End);
        m_output->viewport()->update(); // or some of the placeholder stays
    }
}

void CodePane::setStatement(const QString& title, const QString& statement)
{
    m_statement->setVisible(!statement.isEmpty());
    const QString html = QStringLiteral("<b>%1</b><div style='white-space: pre-wrap'>%2</div>")
                             .arg(tr("Task: %1").arg(title).toHtmlEscaped(), statement.toHtmlEscaped());
    if (html != m_shownStatement) {
        m_shownStatement = html;
        m_statement->setHtml(html);
    }
}

void CodePane::setFonts()
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    const qreal size = std::max(QApplication::font().pointSizeF(), 9.0);
    fixed.setPointSizeF(size);
    m_output->setFont(fixed);
    fixed.setPointSizeF(size + 1);
    m_editor->setFont(fixed);
}

} // namespace mazewright
