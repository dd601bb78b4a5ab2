#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QPointF>
#include <QProcess>
#include <QStringList>
#include <QTemporaryDir>

namespace mazewright::test {

/// A headless Chromium that can find no host, driven by the DevTools protocol through a pipe. Its input is
/// the browser's own, so a touch also makes the clicks, the zooming and the cancelling that a real one would.
class Browser {
public:
    enum class Device { Phone, Laptop };
    /// As the protocol numbers them.
    enum Modifier { NoModifier = 0, Control = 2, Shift = 8 };

    static bool isInstalled();

    Browser();
    ~Browser();

    /// A phone has 360×640 pixels and is touched, and a laptop has 1280×720.
    void emulate(Device device);
    /// It waits until the page shows its first level or lesson.
    void open(const QString& path, const QString& fragment = {});
    void reload();
    /// Forgets what the pages have stored.
    void clearStorage();

    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// The value of a script in the page, once any promise has been kept.
    QJsonValue evaluate(const QString& script);
    /// Calls one of the page's functions.
    QJsonValue apply(const QString& function, const QJsonArray& arguments);
    /// Whether the script became true within a minute.
    bool waitFor(const QString& script);
    /// Empty if the element is not shown.
    QString textOf(const QString& selector);
    QPointF middleOf(const QString& selector);

    /// Keys as `KeyboardEvent.key` names them, with spaces between, on an American keyboard.
    void press(const QString& keys, int modifiers = NoModifier);
    void pressKey(const QString& key, const QString& code, int modifiers = NoModifier);
    /// With a finger on a phone, and otherwise with the mouse.
    void tap(QPointF point);
    void tap(const QString& selector) { tap(middleOf(selector)); }
    /// The type is touchStart, touchMove, touchEnd or touchCancel, and the points are all that are then down.
    void touch(const QString& type, const QList<QPointF>& fingers = {});
    /// One finger, through the points.
    void stroke(const QList<QPointF>& points);

    QString downloadFolder() const { return m_folder.filePath("downloads"); }
    /// Exceptions, what the browser has logged as an error, and requests for anything but the page, since the
    /// last call.
    QStringList takeFaults();

private:
    QJsonObject nextMessage();
    void noteEvent(const QJsonObject& event);
    void waitForPage();

    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_lastId = 0;
    Device m_device = Device::Laptop;
    QStringList m_faults;
};

} // namespace mazewright::test

#define REQUIRE_CHROMIUM()                                                                                   \
    if (!mazewright::test::Browser::isInstalled()) {                                                         \
        QVERIFY2(!qEnvironmentVariableIsSet("CI"),                                                           \
                 "Chromium is missing, so the web page would go untested.");                                 \
        QSKIP("This needs chromium.");                                                                       \
    }
