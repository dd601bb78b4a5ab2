#pragma once

#include "app/picture/theme.h"
#include "core/edit/suggestions.h"

#include <QDialog>

#include <optional>

namespace mazewright {

/// Pictures of the changes that make a map hardest. A click on one takes it, and closes the dialog.
class SuggestionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Tries the changes, and then asks. Gives the draft with the chosen one, or else as it is.
    static Draft ask(QWidget& window, const Draft& draft, const Report& report, const Theme& theme);

private:
    SuggestionsDialog(QWidget& window, const Draft& draft, const Suggestions& suggestions,
                      const Theme& theme);

    QWidget* newCard(const Draft& draft, const Suggestion& suggestion, const Theme& theme);

    std::optional<Suggestion> m_chosen;
};

} // namespace mazewright
