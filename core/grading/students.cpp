#include "core/grading/students.h"

#include "core/text/words.h"

#include <QCollator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <map>

namespace mazewright {

namespace {

/// "José_Smith" and "jose smith" have the same.
QStringList wordsOf(const QString& name)
{
    static const QRegularExpression Accents(R"(\p{Mn})");
    static const QRegularExpression Separators(R"([^\p{L}\p{N}\p{M}]+)");
    return name.normalized(QString::NormalizationForm_KD)
        .remove(Accents)
        .toCaseFolded()
        .split(Separators, Qt::SkipEmptyParts);
}

QString keyOf(const QString& name)
{
    return wordsOf(name).join(QString());
}

QString subfolderOf(const HandIn& file)
{
    return file.name.section('/', 0, -2);
}

QString stemOf(const HandIn& file)
{
    return QFileInfo(file.name).completeBaseName();
}

/// A student has one file for each of these.
QString slotOf(const HandIn& file)
{
    const bool hasLesson = file.answers && *file.answers;
    return QString::number(static_cast<int>(file.kind)) + (hasLesson ? (*file.answers)->lesson : QString());
}

/// A subfolder is one student's if it has one file for each slot, or if other subfolders use its files' names
/// too. Otherwise it is a class's, or it holds everyone's files of one kind.
QSet<QString> foldersOfStudents(const std::vector<HandIn>& files)
{
    std::map<std::pair<QString, QString>, int> filesInSlot;
    QHash<QString, int> usesOfName;
    QSet<QString> folders;
    for (const HandIn& file : files) {
        ++filesInSlot[{subfolderOf(file), slotOf(file)}];
        ++usesOfName[file.name.section('/', -1).toCaseFolded()];
        folders << subfolderOf(file);
    }
    for (const HandIn& file : files) {
        if (filesInSlot[{subfolderOf(file), slotOf(file)}] > 1 &&
            usesOfName[file.name.section('/', -1).toCaseFolded()] == 1) {
            folders.remove(subfolderOf(file));
        }
    }
    folders.remove(QString());
    return folders;
}

class Roll {
public:
    explicit Roll(const std::vector<HandIn>& files) : m_files(files) {}

    void addFromFolder(int place)
    {
        const QString folder = subfolderOf(m_files[place]);
        const auto known = m_byFolder.constFind(folder);
        if (known == m_byFolder.cend()) {
            m_byFolder[folder] = addStudent(folder.section('/', -1), place);
        } else if (m_files[place].kind == HandIn::Kind::Map || hasRoom(*known, place)) {
            m_students[*known].files.push_back(place);
        } else {
            addStudent(folder.section('/', -1), place);
        }
    }

    /// False if nobody of that very name has room for the file.
    bool addTo(const QString& name, int place)
    {
        for (const int student : m_byKey.value(keyOf(name))) {
            if (hasRoom(student, place)) {
                m_students[student].files.push_back(place);
                return true;
            }
        }
        return false;
    }

    /// For "Ana Smith - maze", and for "ana" if there is only one Ana. False if that names nobody with room.
    bool addByPartOfName(const QString& name, int place)
    {
        const QStringList words = wordsOf(name);
        for (qsizetype count = words.size() - 1; count > 0; --count) {
            if (addTo(words.first(count).join(' '), place)) {
                return true;
            }
        }
        const QList<int> namesakes = m_byFirstName.value(keyOf(name));
        if (namesakes.size() != 1 || !hasRoom(namesakes.first(), place)) {
            return false;
        }
        m_students[namesakes.first()].files.push_back(place);
        return true;
    }

    int addStudent(const QString& name, int place)
    {
        const auto student = static_cast<int>(m_students.size());
        const QString key = keyOf(name);
        const bool isTaken = m_byKey.contains(key);
        m_students.push_back(
            {isTaken ? HandIns::tr("%1 (%2)").arg(name, m_files[place].name) : name, {place}});
        if (!key.isEmpty()) {
            m_byKey[key] << student;
            m_byFirstName[wordsOf(name).first()] << student;
        }
        return student;
    }

    std::vector<HandIns::Student> takeSorted()
    {
        // A language has to be named: under the C locale QCollator does not read numbers.
        QCollator natural{QLocale(QLocale::English)};
        natural.setNumericMode(true);
        std::ranges::stable_sort(m_students, natural, &HandIns::Student::name);
        return std::move(m_students);
    }

private:
    bool hasRoom(int student, int place) const
    {
        return std::ranges::none_of(m_students[student].files, [&](int other) {
            return slotOf(m_files[other]) == slotOf(m_files[place]);
        });
    }

    const std::vector<HandIn>& m_files;
    std::vector<HandIns::Student> m_students;
    QHash<QString, int> m_byFolder;
    QHash<QString, QList<int>> m_byKey;
    QHash<QString, QList<int>> m_byFirstName;
};

} // namespace

std::vector<HandIns::Student> studentsOf(const std::vector<HandIn>& files)
{
    const QSet<QString> ownFolders = foldersOfStudents(files);
    Roll roll(files);
    std::vector<int> named;
    std::vector<int> loose;
    for (int place = 0; place < std::ssize(files); ++place) {
        const HandIn& file = files[place];
        if (ownFolders.contains(subfolderOf(file))) {
            roll.addFromFolder(place);
        } else {
            const bool hasName =
                file.answers && *file.answers && !(*file.answers)->student.trimmed().isEmpty();
            (hasName ? named : loose).push_back(place);
        }
    }
    for (const int place : named) {
        const QString name = Words::excerpt((*files[place].answers)->student.simplified());
        if (!roll.addTo(name, place)) {
            roll.addStudent(name, place);
        }
    }
    // Whole names go first, so that a guess cannot take the place of a file that is certain.
    std::erase_if(loose, [&](int place) { return roll.addTo(stemOf(files[place]), place); });
    std::erase_if(loose, [&](int place) { return roll.addByPartOfName(stemOf(files[place]), place); });
    for (const int place : loose) {
        if (!roll.addTo(stemOf(files[place]), place)) {
            roll.addStudent(stemOf(files[place]), place);
        }
    }
    return roll.takeSorted();
}

} // namespace mazewright
