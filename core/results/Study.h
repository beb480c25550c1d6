#pragma once

#include "core/results/CaseSolver.h"

namespace knotwork {

struct StudyOptions {
    std::optional<QString> only;      ///< the one case to solve
    std::shared_ptr<const Site> site; ///< of an earlier study, which is used again if it fits
    bool wantsDeflection = true;      ///< which takes one more solve
};

/// A scene at rest under its own loads, and in each of its load cases. The ropes are cut once for all.
struct Study {
    Study(Scene given, const StudyOptions& options, Progress& progress);

    [[nodiscard]] const CaseResult& own() const { return cases.front(); }
    [[nodiscard]] const Settlement& atRest() const { return own().shown->settlement; }
    /// Null if there is none.
    [[nodiscard]] const CaseResult* find(const QString& name) const;
    [[nodiscard]] bool converged() const { return std::ranges::all_of(cases, &CaseResult::converged); }
    /// Why cases have no answer, with their names.
    [[nodiscard]] QStringList failures() const;
    /// The approximations that the user should know of.
    [[nodiscard]] QStringList cautions() const;

    Scene scene; ///< with the poses under its own loads, if there are any
    std::shared_ptr<const Site> site;
    /// The own loads come first. If they have no rest shape, nothing follows.
    std::vector<CaseResult> cases;
    Envelope envelope; ///< of those that have an answer
    QStringList gaps;  ///< a sentence for whatever was not checked
    bool hasUnloadedShape = true;
};

} // namespace knotwork
