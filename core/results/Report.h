#pragma once

#include "core/io/Json.h"
#include "core/results/Settlement.h"
#include "core/simulation/Frame.h"
#include "core/simulation/Record.h"

namespace knotwork {

/// Adds the "nets" and "walks" of the command line's report. `full` adds the arrays.
void reportFrame(const Scene& scene, const Frame& frame, bool full, OrderedJson& report);

/// Adds a run's peaks, bodies and energy to what reportFrame() has written.
void reportRun(const Scene& scene, const Frame& frame, const Record& record, OrderedJson& report);

/// One of the "nets".
OrderedJson reportNet(const SettledNet& net, bool full);

/// What a model holds.
OrderedJson reportModel(const Model& model);

/// What a scene holds.
OrderedJson reportScene(const Scene& scene, const Frame& frame, bool full);

} // namespace knotwork
