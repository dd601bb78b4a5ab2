#pragma once

#include <QString>

namespace mazewright {

/// A file that a mode has beside the map. While the mode is on, New, Open and Save act on it.
class OwnFile {
public:
    virtual ~OwnFile() = default;

    virtual QString name() const = 0;
    virtual bool isModified() const = 0;
    /// Where dialogs begin, and what they offer first.
    virtual QString folder() const = 0;
    virtual QString filter() const = 0;
    /// Whether the file is of its kind, rather than a map.
    virtual bool takes(const QString& path) const = 0;

    // Each asks its own questions, and tells of its own failures.
    virtual void create() = 0;
    virtual void open(const QString& path) = 0;
    virtual bool save() = 0;
    virtual bool saveAs() = 0;
    /// Offers to save unsaved work. False if the user wants to keep it, or saving it failed.
    virtual bool mayReplace() = 0;
};

} // namespace mazewright
