#pragma once

#include "core/base/cancellation.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <type_traits>

class QWidget;

namespace mazewright {

enum class Cancelling { Offered, Refused };

/// The one way in which the window waits: it runs the work off the GUI thread. If that takes long enough to
/// notice, a dialog shows `label` with a moving bar. False if the user cancelled, and the work is still
/// running.
bool waitWithProgress(QWidget& parent, const QString& label, std::function<void()> work,
                      Cancelling cancelling);

/// Waits for `work(stop)`. There is no result if the user cancels. The work is then asked to stop and left
/// behind, so it must hold its own copy of whatever it reads, and may write no file.
template <typename Work>
auto runCancellably(QWidget& parent, const QString& label, const Work& work)
{
    using Value = std::optional<std::invoke_result_t<Work, std::stop_token>>;
    const auto value = std::make_shared<Value>();
    std::stop_source stop;
    const auto run = [value, work, token = stop.get_token()] { *value = unlessCancelled(work, token); };
    if (!waitWithProgress(parent, label, run, Cancelling::Offered)) {
        stop.request_stop();
        return Value();
    }
    return std::move(*value);
}

/// Waits for `work()`, which writes files. It cannot be cancelled, as the user could not then know what is on
/// disk.
template <typename Work>
auto runToTheEnd(QWidget& parent, const QString& label, const Work& work)
{
    std::optional<std::invoke_result_t<Work>> value;
    waitWithProgress(parent, label, [&] { value.emplace(work()); }, Cancelling::Refused);
    return std::move(value.value());
}

} // namespace mazewright
