#pragma once

#include "core/map/draft.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace mazewright {

class MovementForm;

/// The title, author, note, rules, sight and movement of a level.
class LevelDialog : public QDialog {
    Q_OBJECT

public:
    LevelDialog(QWidget* parent, const Draft& draft);

    /// The draft with these properties. A plain map becomes a level if any is set.
    Draft edited() const;

signals:
    /// One of the fields has changed.
    void changed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Draft m_draft;
    /// What `edited` gives before any field is touched.
    Draft m_untouched;
    std::vector<std::pair<std::string, QLineEdit*>> m_texts;
    QComboBox* m_rules;
    QSpinBox* m_sight;
    MovementForm* m_movement;
};

} // namespace mazewright
