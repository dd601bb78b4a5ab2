#include "app/gallery/set_tools.h"

#include "app/files/file_dialogs.h"
#include "app/gallery/task_row.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"
#include "core/text/words.h"
#include "editor/map_document.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace mazewright {

namespace {

/// Enter ends the typing, and does not go on to press the dialog's Open.
class TitleField : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QLineEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            event->accept();
        }
    }
};

} // namespace

SetTools::SetTools(const MapDocument& openMap, bool isNarrow)
    : m_openMap(openMap),
      m_title(new TitleField),
      m_task(new TaskRow),
      m_duplicate(
          newLevelButton("duplicate-level", tr("Duplicate"), Qt::CTRL | Qt::Key_D, &SetTools::duplicate)),
      m_remove(newLevelButton("remove-level", tr("Remove"), Qt::Key_Delete, &SetTools::remove)),
      m_earlier(
          newLevelButton("level-earlier", tr("Earlier"), Qt::CTRL | Qt::Key_Left, &SetTools::moveEarlier)),
      m_later(newLevelButton("level-later", tr("Later"), Qt::CTRL | Qt::Key_Right, &SetTools::moveLater)),
      m_putBack(newSideButton("put-back", tr("Put back")))
{
    constexpr int LongestTitle = 120;
    m_title->setObjectName("set-title");
    m_title->setMaxLength(LongestTitle);
    QLabel* caption = newLabel(tr("&Title:"));
    caption->setBuddy(m_title);
    m_putBack->setMenu(new QMenu(this));
    m_putBack->setToolTip(tr("The levels that were removed from this set"));
    connect(m_title, &QLineEdit::editingFinished, this, &SetTools::keepTitle);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    auto* titleRow = new QHBoxLayout;
    titleRow->addWidget(caption);
    titleRow->addWidget(m_title, 1);
    grid->addLayout(titleRow, 0, 0, 1, isNarrow ? 3 : 1);
    grid->setColumnStretch(0, isNarrow ? 0 : 1);
    const QList<QAbstractButton*> buttons{newAddButton(), m_duplicate, m_remove,
                                          m_earlier,      m_later,     m_putBack};
    for (int place = 0; place < buttons.size(); ++place) {
        grid->addWidget(buttons[place], isNarrow ? 1 + place / 3 : 0, isNarrow ? place % 3 : 1 + place);
    }
    grid->addWidget(m_task, grid->rowCount(), 0, 1, grid->columnCount());
    connect(m_task, &TaskRow::noteWritten, this, &SetTools::keepNote);
}

QAbstractButton* SetTools::newLevelButton(const QString& name, const QString& text, const QKeySequence& keys,
                                          void (SetTools::*effect)())
{
    QPushButton* button = newSideButton(name, text);
    button->setToolTip(tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, effect);
    new QShortcut(keys, button, button, &QPushButton::click);
    return button;
}

QAbstractButton* SetTools::newAddButton()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& name, const QString& text, auto effect) {
        QAction* action = newAction(this, name, text);
        menu->addAction(action);
        connect(action, &QAction::triggered, this, effect);
    };
    add("add-new-level", tr("A &New Level"), [this] {
        if (apply(&SetEditor::addNewLevel)) {
            emit noted(tr(
                "The new level is an empty room. Edit opens it, and there Map › Level Properties names it."));
        }
    });
    add("add-open-map", tr("A Copy of the &Open Map"), &SetTools::addOpenMap);
    add("add-files", tr("Copies of &Files…"), &SetTools::addFiles);
    QPushButton* button = newSideButton("add-level", tr("Add le&vel"));
    button->setMenu(menu);
    return button;
}

void SetTools::present(const QString& folder, const TitledSet& set)
{
    m_folder = folder;
    m_names.clear();
    for (const MapSource& level : set.levels) {
        m_names << level.name();
    }
    m_title->setText(set.hasOwnTitle ? set.title : QString());
    m_title->setPlaceholderText(Words::printable(QDir(folder).dirName()));
    m_task->present(set);
    setEnabled(!set.fault);
    listRemoved();
}

void SetTools::setCurrentRow(int row)
{
    m_row = row;
    m_duplicate->setEnabled(row >= 0);
    m_remove->setEnabled(row >= 0);
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(row >= 0 && row + 1 < m_names.size());
}

void SetTools::listRemoved()
{
    QMenu& menu = *m_putBack->menu();
    // One of these may be the action that has just been chosen, so it has to outlive its signal.
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater();
    }
    for (const QString& name : editor().removed()) {
        const QString title = Words::excerpt(editor().titleOfRemoved(name));
        menu.addAction(QString(title).replace('&', "&&"), this, [this, name, title] {
            if (apply([name](const SetEditor& set) { return set.putBack(name); })) {
                emit noted(tr("“%1” is back in the set.").arg(title));
            }
        });
    }
    m_putBack->setEnabled(!menu.isEmpty());
}

bool SetTools::apply(const std::function<Result<QString>(const SetEditor&)>& change)
{
    keepTitle();
    const Result<QString> name = runToTheEnd(*window(), tr("Saving…"), [&] { return change(editor()); });
    if (!name) {
        tellOfFailure(*window(), tr("Cannot Change the Set"), name.error().text());
    }
    emit edited(name ? *name : m_names.value(m_row));
    return static_cast<bool>(name);
}

void SetTools::keepTitle()
{
    if (!m_title->isModified()) {
        return;
    }
    m_title->setModified(false);
    if (const std::optional<Error> error = editor().setTitle(m_title->text())) {
        tellOfFailure(*window(), tr("Cannot Change the Set"), error->text());
    }
    emit titleChanged();
}

void SetTools::keepNote(const QString& note)
{
    apply([note, chosen = m_names.value(m_row)](const SetEditor& set) -> Result<QString> {
        if (const std::optional<Error> error = set.setNote(note)) {
            return *error;
        }
        return chosen;
    });
}

void SetTools::moveLevel(int from, int to)
{
    apply([name = m_names.at(from), to](const SetEditor& set) { return set.move(name, to); });
}

void SetTools::addOpenMap()
{
    const QString name = Words::asFileName(m_openMap.suggestedName());
    apply([draft = m_openMap.draft(), name](const SetEditor& set) {
        return set.add(draft, name.isEmpty() ? tr("level") : name);
    });
}

void SetTools::addFiles()
{
    const QString filter = tr("Maps (%1);;All files (*)").arg(mapFilePatterns().join(' '));
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, tr("Add Levels"), m_openMap.folder(), filter)) {
        apply([path](const SetEditor& set) { return set.addCopyOf(MapSource(path)); });
    }
}

void SetTools::duplicate()
{
    const MapSource file(QDir(m_folder).absoluteFilePath(m_names.at(m_row)));
    apply([file, latest = m_openMap.latestVersion()](const SetEditor& set) {
        return set.duplicate(latest(file));
    });
}

void SetTools::remove()
{
    const QString name = m_names.at(m_row);
    if (apply([name](const SetEditor& set) { return set.remove(name); })) {
        emit noted(tr("The level was removed, but not deleted. Put back returns it."));
    }
}

} // namespace mazewright
