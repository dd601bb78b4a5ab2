#pragma once

#include <QObject>

#include <memory>
#include <vector>

class QWidget;

namespace mazewright {

class Document;

/// Guards every document of a window: it asks before work is lost, saves, follows the files, and keeps and
/// offers recovery copies.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    DocumentManager(QWidget& window, QString recoveryFolder);
    ~DocumentManager() override;

    /// The document must outlive the manager.
    void add(Document& document);

    // Each of these asks its own questions and tells of its own failures. They return false if the user
    // cancelled or something failed.

    /// Offers to save unsaved work.
    bool mayReplace(Document& document);
    /// The same for every document. Once all are settled, their recovery copies are removed.
    bool mayQuit();
    /// For a document that `opens` the file. Maps come in through the Importer, which has more to ask.
    bool open(Document& document, const QString& path);
    bool save(Document& document);
    bool saveAs(Document& document);

    /// Offers what crashed windows have left, until one copy of each kind is taken. No document may have
    /// unsaved work.
    void offerRecovery();
    /// For when the program is about to end without being able to ask.
    void writeRecoveryCopies();

signals:
    /// For the status bar.
    void noted(const QString& message);
    /// Save As was given a name for which the document's `isExport` is true.
    void exportRequested(const QString& path);

private:
    struct Guard;

    bool isReadyToSave(Document& document);
    bool write(Document& document, const QString& path);
    void offerRecovery(Guard& guard);

    QWidget& m_window;
    QString m_recoveryFolder;
    std::vector<std::unique_ptr<Guard>> m_guards;
};

} // namespace mazewright
