#pragma once

#include "core/base/Progress.h"

#include <QWidget>
#include <functional>

namespace knotwork {

enum class Cancellable : bool { No, Yes };

/// Runs `work` on a worker and waits for it while the window goes on drawing. If it takes more than a
/// moment, a dialog shows its progress. A failure is shown in a message box. Returns whether it finished.
bool runLongWork(QWidget* window, const QString& label, Cancellable cancellable,
                 const std::function<void(Progress&)>& work);

/// Whether a call of runLongWork is waiting, in which case its window must stay.
bool isLongWorkUnderWay();

/// A message box whose text is never taken for HTML.
void showFailure(QWidget* window, const QString& message);

} // namespace knotwork
