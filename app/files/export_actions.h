#pragma once

#include "core/formats/format_table.h"

#include <QObject>
#include <QString>

class QWidget;
class QAction;
class QMenu;

namespace mazewright {

class MapDocument;

/// The ways in which a map leaves the window in another form.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const MapDocument& document, QWidget& window);

    void addTo(QMenu& menu) const;

signals:
    /// For the status bar.
    void noted(const QString& message);
    /// A book or a page of a set was asked for, but the map is in none.
    void setWanted();

private:
    /// Beside the map's file, without an extension.
    QString suggestion() const;
    QAction* addExport(const QString& name, const QString& text, Format::Kind kind, const QString& ending,
                       bool withSolution = false, WallStyle style = WallStyle::Blocks);
    void exportMap(Format::Kind kind, const QString& ending, const WriteRequest& request);
    void refresh();

    const MapDocument& m_document;
    QWidget& m_window;
    /// Those that need a valid map.
    QList<QAction*> m_exports;
    QAction* m_matrix = nullptr;
    QAction* m_webSet;
    QAction* m_book;
    QAction* m_print;
    QAction* m_copy;
};

} // namespace mazewright
