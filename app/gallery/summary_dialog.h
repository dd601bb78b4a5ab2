#pragma once

#include "core/models/standing.h"

#include <QDialog>
#include <QString>
#include <QWidget>

namespace mazewright {

/// How a set of maps went, after its last. It is accepted if the player goes on.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    /// `onward` names the button that goes on. If it is empty, the gallery is the only way.
    SummaryDialog(QWidget* parent, const QString& title, const Standings& standings, const QString& onward);

    bool wantsGallery() const { return m_wantsGallery; }

private:
    bool m_wantsGallery = false;
};

} // namespace mazewright
