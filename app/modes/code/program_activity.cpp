#include "app/modes/code/program_activity.h"

#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "core/models/report_marks.h"
#include "core/text/words.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTextCursor>
#include <QVBoxLayout>

namespace mazewright {
namespace {

constexpr QLatin1StringView CommandKey("program/command");
// A program may print a million lines a second.
constexpr int FollowMs = 60;

} // namespace

ProgramActivity::ProgramActivity(const Workspace& workspace, QSettings& settings)
    : m_workspace(workspace),
      m_settings(settings),
      m_replay(m_game),
      m_open(newAction(this, "run-program", tr("Run a Pr&ogram…"), {Qt::CTRL | Qt::Key_U})),
      m_start(newAction(this, "start-program", {}, {Qt::CTRL | Qt::Key_R})),
      m_choose(newAction(this, "choose-program", tr("Choose a &file…"))),
      m_close(newCloseAction(tr("&Close the Program"))),
      m_panel(new QWidget),
      m_banner(new Banner),
      m_command(new QLineEdit(settings.value(CommandKey).toString())),
      m_observe(new QCheckBox(tr("Send observations"))),
      m_playback(new PlaybackBar("program", true)),
      m_errors(new QPlainTextEdit)
{
    layOut();
    m_open->setPriority(QAction::HighPriority);
    m_followSoon.setSingleShot(true);
    m_followSoon.callOnTimeout(this, &ProgramActivity::followRun);
    connect(&workspace, &Workspace::shownMapChanged, this,
            [this] { setUnavailable(m_open, m_workspace.whyNotPlay()); });
    connect(&m_game, &GameModel::guideReady, this, &ProgramActivity::refresh);
    connect(m_start, &QAction::triggered, this, &ProgramActivity::runOrStop);
    connect(m_choose, &QAction::triggered, this, &ProgramActivity::chooseFile);
    connect(m_command, &QLineEdit::returnPressed, m_start, &QAction::trigger);
    connect(m_playback, &PlaybackBar::seekRequested, &m_replay, &ReplayModel::seek);
    connect(&m_replay, &ReplayModel::changed, this, [this] {
        m_playback->setPlace(m_replay.position(), m_replay.length());
        emit changed();
    });
}

ProgramActivity::~ProgramActivity() = default;

void ProgramActivity::layOut()
{
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("The program and its arguments"));
    m_command->setPlaceholderText("python3 solver.py");
    m_observe->setFocusPolicy(Qt::TabFocus);
    m_errors->setObjectName("program-errors");
    m_errors->setAccessibleName(tr("The program's standard error"));
    m_errors->setPlaceholderText(m_errors->accessibleName());
    m_errors->setReadOnly(true);
    m_errors->setTabChangesFocus(true);
    m_errors->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_playback->setPace(5);
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_command);
    rest->addLayout(newButtonRow({m_start, m_choose}));
    rest->addWidget(m_observe);
    rest->addWidget(m_playback);
    rest->addWidget(m_errors, 1);
    layOutPanel(m_panel, pinned, rest);
}

std::vector<ActivityMenu> ProgramActivity::menus() const
{
    return {{tr("&Program"),
             QList<QAction*>{m_start, nullptr} + m_playback->controls() + QList<QAction*>{nullptr, m_close}}};
}

Marks ProgramActivity::marks() const
{
    return marksFor(m_replay.shown());
}

QString ProgramActivity::announcement() const
{
    const StatusText now = status();
    return now.headline + ". " + now.message;
}

bool ProgramActivity::isRunning() const
{
    return m_run && !m_run->isFinished();
}

void ProgramActivity::enter()
{
    m_game.start(m_workspace.document().map().maze(), m_workspace.game().rules());
    m_errors->clear();
    refresh();
    m_command->setFocus();
}

void ProgramActivity::leave()
{
    m_run.reset();
    m_followSoon.stop();
    m_playback->setPlaying(false);
}

void ProgramActivity::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(m_panel->window(), tr("Choose a Program"));
    if (!path.isEmpty()) {
        m_command->setText((path.endsWith(".py") ? "python3 \"" : "\"") +
                           QString(path).replace('"', "\"\"\"") + '"');
    }
}

void ProgramActivity::runOrStop()
{
    QStringList command = QProcess::splitCommand(m_command->text());
    for (QString& word : command) { // there is no shell to do it
        word = word == "~" || word.startsWith("~/") ? QDir::homePath() + word.sliced(1) : word;
    }
    const bool stops = isRunning() || command.isEmpty();
    leave();
    if (!stops) {
        m_settings.setValue(CommandKey, m_command->text());
        m_game.reset();
        m_errors->clear();
        m_run = std::make_unique<ProgramRun>(
            command, *m_game.maze(),
            Referee::Terms{.rules = m_game.rules(), .observes = m_observe->isChecked()},
            ProgramRun::Errors::Collect);
        connect(m_run.get(), &ProgramRun::progressed, this, [this] {
            if (!m_followSoon.isActive()) {
                m_followSoon.start(FollowMs);
            }
        });
        connect(m_run.get(), &ProgramRun::finished, this, &ProgramActivity::followRun);
    }
    refresh();
}

void ProgramActivity::followRun()
{
    const bool hadCaughtUp = m_replay.position() == m_replay.length();
    const std::span<const Action> fresh = std::span(m_run->referee().route()).subspan(m_replay.length());
    m_replay.extend(fresh);
    if (hadCaughtUp && !fresh.empty()) {
        m_playback->setPlaying(true);
    }
    if (const QString text = Words::printable(m_run->errorText(), u"\n\t"); text != m_errors->toPlainText()) {
        m_errors->setPlainText(text);
        m_errors->moveCursor(QTextCursor::End);
    }
    refresh();
}

void ProgramActivity::refresh()
{
    m_start->setText(isRunning() ? tr("St&op") : tr("&Run"));
    m_start->setIcon(icon(isRunning() ? "stop" : "play"));
    m_banner->present(status());
    emit changed();
}

StatusText ProgramActivity::status() const
{
    if (!m_run) {
        return {Tone::Plain, tr("Run a program"),
                tr("It reads a line of JSON and prints an action, turn by turn, under the %1 "
                   "rules. It runs with your rights: this is no sandbox.")
                    .arg(toQString(m_game.rules().name))};
    }
    const Referee& referee = m_run->referee();
    if (!m_run->failure().isEmpty()) {
        return {Tone::Bad, tr("It did not start"), Words::sentence(m_run->failure())};
    }
    if (!referee.outcome()) {
        return {Tone::Plain, tr("Running"),
                tr("Waiting for reply %1.").arg(Words::number(std::ssize(referee.route()) + 1))};
    }
    if (referee.outcome() == Referee::Outcome::Win) {
        return {Tone::Good, TurnText::status(referee.state()),
                TurnText::comparison(*m_game.maze(), referee.state().cost, m_game.leastCost())};
    }
    if (referee.outcome() == Referee::Outcome::Lose) {
        return {Tone::Lost, tr("Lost"), TurnText::whyLost(*m_game.maze(), m_game.rules(), referee.state())};
    }
    return {Tone::Warning, Words::capitalised(referee.outcomeName().replace('-', ' ')),
            Words::sentence(referee.message())};
}

} // namespace mazewright
