#pragma once

#include "ui/workbench/Workbench.h"

namespace knotwork {

/// Shows the notices that everyone should see once: how to begin, and how to use stereo safely.
/// They go on being followed for as long as `owner` lives.
void showHints(Workbench& workbench, QObject* owner, const std::function<void()>& openExamples);

/// While the view is shown alone, flashes each value that a key changes, with the way out.
void announceChanges(Workbench& workbench, QObject* owner, const std::function<bool()>& isPresenting);
QString wayOutOfFullScreen();

} // namespace knotwork
