#pragma once

#include <QJsonDocument>
#include <QString>

namespace mazewright::test {

struct Outcome {
    int status = 0;
    QString out;
    QString err;

    QJsonDocument json(int line = 0) const
    {
        return QJsonDocument::fromJson(out.split('\n').value(line).toUtf8());
    }
};

/// Runs the real program, with no display. If it does not start, hangs or crashes, the test fails.
Outcome run(const QStringList& arguments, const QByteArray& input = {});
Outcome run(const QString& arguments, const QByteArray& input = {});

/// JSON is written with single quotes, because moc cannot read raw strings.
QJsonDocument json(QByteArray text);

} // namespace mazewright::test
