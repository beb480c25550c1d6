#pragma once

#include "core/io/Json.h"
#include "core/results/Findings.h"

namespace knotwork {

/// Adds the "cases" of the command line's report, whether they have converged or not.
void reportCases(const Study& study, bool full, OrderedJson& report);

/// Adds the rest of it, at the solver's full precision. The "nets" are those of one case, whose poses the
/// scene has.
void reportStudy(const Scene& scene, const Study& study, const CaseResult& shown, const Findings& findings,
                 bool full, OrderedJson& report);

} // namespace knotwork
