#pragma once

#include "app/files/export_dialog.h"

#include <QObject>
#include <QString>

class QAction;
class QMenu;
class QWidget;

namespace mazewright {

class MapDocument;

/// The ways in which a map leaves the window in another form.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const MapDocument& document, QWidget& window);

    void addTo(QMenu& menu) const;
    QAction* exportAction() const { return m_export; }

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void showDialog(ExportDialog::Product first);
    void copyAsNumPy();
    void refresh();

    const MapDocument& m_document;
    QWidget& m_window;
    QAction* m_export;
    QAction* m_copy;
};

} // namespace mazewright
