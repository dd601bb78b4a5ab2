#pragma once

#include "core/formats/read_error.h"

#include <QScrollArea>

class QComboBox;

namespace mazewright {

/// Lets the user say what each character, field or tile of a file means.
class SymbolsForm : public QScrollArea {
    Q_OBJECT

public:
    SymbolsForm();

    void setSymbols(const FileSymbols& symbols);
    Assignments assignments() const;

signals:
    void edited();

private:
    std::vector<std::pair<QString, QComboBox*>> m_choices;
};

} // namespace mazewright
