#include "tests/support/browser.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#include <utility>

namespace mazewright::test {

namespace {

constexpr int PatienceMs = 60'000;

QString asArguments(const QJsonArray& values)
{
    return "..." + QString::fromUtf8(QJsonDocument(values).toJson(QJsonDocument::Compact));
}

} // namespace

bool Browser::isInstalled()
{
    return !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser()
{
    // Chromium reads the protocol from descriptor 3 and writes it to 4.
    m_process.start("sh", {"-c", "exec chromium \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh",
                           "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                           "--no-first-run", "--disable-background-networking", "--disable-component-update",
                           "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe",
                           "--user-data-dir=" + m_folder.filePath("profile"), "about:blank"});
    call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloadFolder()}});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const char* domain : {"Runtime", "Log", "Network"}) {
        call(QString(domain) + ".enable");
    }
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    emulate(Device::Laptop);
}

Browser::~Browser()
{
    // It quits when its pipe is closed.
    m_process.closeWriteChannel();
    m_process.waitForFinished(PatienceMs);
}

void Browser::emulate(Device device)
{
    const bool isPhone = device == Device::Phone;
    m_device = device;
    call("Emulation.setDeviceMetricsOverride", {{"width", isPhone ? 360 : 1280},
                                                {"height", isPhone ? 640 : 720},
                                                {"deviceScaleFactor", isPhone ? 2 : 1},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}, {"maxTouchPoints", 5}});
}

void Browser::open(const QString& path, const QString& fragment)
{
    // An address that differs only in its fragment would not load the page again.
    call("Page.navigate", {{"url", "about:blank"}});
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + fragment}});
    waitForPage();
}

void Browser::reload()
{
    evaluate("document.title = ''");
    call("Page.reload");
    waitForPage();
}

void Browser::waitForPage()
{
    if (!waitFor("document.title.endsWith('— Mazewright')")) {
        m_faults << "The page did not start.";
    }
    evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

void Browser::clearStorage()
{
    evaluate("location.protocol === 'file:' && localStorage.clear()");
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    ++m_lastId;
    QJsonObject request{{"id", m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty()) {
        request["sessionId"] = m_session;
    }
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    QJsonObject message = nextMessage();
    for (; message.value("id") != m_lastId; message = nextMessage()) {
        noteEvent(message);
    }
    // A script that is asked while one page gives way to the next may find neither.
    if (message.contains("error") && method != "Runtime.evaluate") {
        m_faults << method + ": " + message.value("error")["message"].toString();
    }
    return message.value("result").toObject();
}

QJsonObject Browser::nextMessage()
{
    while (!m_unread.contains('\0')) {
        if (!m_process.waitForReadyRead(2 * PatienceMs)) {
            qFatal("Chromium does not answer.");
        }
        m_unread += m_process.readAllStandardOutput();
    }
    const qsizetype end = m_unread.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
    m_unread.remove(0, end + 1);
    return message;
}

void Browser::noteEvent(const QJsonObject& event)
{
    const QJsonValue parameters = event["params"];
    const QString url = parameters["request"]["url"].toString();
    if (event["method"] == "Runtime.exceptionThrown") {
        m_faults << parameters["exceptionDetails"]["exception"]["description"].toString();
    } else if (event["method"] == "Log.entryAdded" && parameters["entry"]["level"] == "error") {
        m_faults << parameters["entry"]["text"].toString();
    } else if (event["method"] == "Network.requestWillBeSent" && parameters["type"] != "Document" &&
               !url.startsWith("data:") && !url.startsWith("blob:")) {
        m_faults << "A request for " + url;
    }
}

QStringList Browser::takeFaults()
{
    evaluate("0");
    return std::exchange(m_faults, {});
}

QJsonValue Browser::evaluate(const QString& script)
{
    const QJsonObject reply =
        call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
    if (reply.contains("exceptionDetails")) {
        m_faults << reply["result"]["description"].toString();
    }
    return reply["result"]["value"];
}

QJsonValue Browser::apply(const QString& function, const QJsonArray& arguments)
{
    return evaluate('(' + function + ")(" + asArguments(arguments) + ')');
}

bool Browser::waitFor(const QString& script)
{
    for (const QDeadlineTimer deadline(PatienceMs); !deadline.hasExpired(); QThread::msleep(10)) {
        if (evaluate(script).toBool()) {
            return true;
        }
    }
    return false;
}

QString Browser::textOf(const QString& selector)
{
    return apply("(selector) => { const found = document.querySelector(selector);"
                 "return found.checkVisibility() ? found.innerText : ''; }",
                 {selector})
        .toString();
}

QPointF Browser::middleOf(const QString& selector)
{
    const QJsonValue box =
        apply("(selector) => { const found = document.querySelector(selector);"
              "found.scrollIntoView({block: 'nearest'}); return found.getBoundingClientRect().toJSON(); }",
              {selector});
    if (box["width"].toDouble() == 0) {
        m_faults << selector + " is not shown.";
    }
    return {box["x"].toDouble() + box["width"].toDouble() / 2,
            box["y"].toDouble() + box["height"].toDouble() / 2};
}

void Browser::press(const QString& keys, int modifiers)
{
    for (const QString& key : keys.split(' ', Qt::SkipEmptyParts)) {
        const QString prefix = key.front().isDigit() ? "Digit" : "Key";
        pressKey(key == "Space" ? " " : key, key.size() == 1 ? prefix + key.toUpper() : key, modifiers);
    }
}

void Browser::pressKey(const QString& key, const QString& code, int modifiers)
{
    // Without its text, Enter would press no button and send no form.
    const QString text = key == "Enter" ? "\r" : "";
    for (const char* type : {"keyDown", "keyUp"}) {
        call("Input.dispatchKeyEvent",
             {{"type", type}, {"key", key}, {"code", code}, {"modifiers", modifiers}, {"text", text}});
    }
}

void Browser::tap(QPointF point)
{
    if (m_device == Device::Phone) {
        touch("touchStart", {point});
        touch("touchEnd");
        return;
    }
    for (const char* type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", point.x()}, {"y", point.y()}, {"button", "left"}, {"clickCount", 1}});
    }
}

void Browser::touch(const QString& type, const QList<QPointF>& fingers)
{
    QJsonArray points;
    for (const QPointF finger : fingers) {
        points << QJsonObject{{"x", finger.x()}, {"y", finger.y()}, {"id", points.size()}};
    }
    call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
    // The browser hands the page at most one move in each frame.
    evaluate("new Promise(requestAnimationFrame)");
}

void Browser::stroke(const QList<QPointF>& points)
{
    touch("touchStart", {points.first()});
    for (const QPointF point : points.sliced(1)) {
        touch("touchMove", {point});
    }
    touch("touchEnd");
}

} // namespace mazewright::test
