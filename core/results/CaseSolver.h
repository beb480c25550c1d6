#pragma once

#include "core/results/DropTest.h"
#include "core/results/Envelope.h"

namespace knotwork {

struct CaseResult {
    QString name; ///< empty for the nets' own loads alone
    /// Where roving masses or a ball deflect the nets most. If the case has failed, it is the
    /// situation without a rest shape, or null.
    std::shared_ptr<const Situation> shown;
    Envelope envelope;
    QStringList failure; ///< why it has no answer
    int placesTried = 0; ///< by its roving masses
    std::optional<DropResult::Outcome> drop;
    QStringList cautions;

    [[nodiscard]] bool converged() const { return failure.isEmpty(); }
    /// Translated, for the own loads.
    [[nodiscard]] QString label() const;
};

QString caseLabel(const QString& name);

/// The scene with this case's wind, and with its snow and its loads on knots among the nets' own.
Scene sceneInCase(Scene scene, const LoadCase& loadCase, const Progress& progress);

/// Solves the load cases of a scene that is at rest under its own loads.
class CaseSolver {
public:
    CaseSolver(const Scene& scene, const Site& site, const Gauge& gauge)
        : m_scene(scene), m_site(site), m_gauge(gauge)
    {
    }

    /// Any worker may call this.
    [[nodiscard]] CaseResult solve(const LoadCase& loadCase, Progress& progress) const;
    [[nodiscard]] CaseResult resultOf(Situation situation) const;

private:
    [[nodiscard]] CaseResult rove(const Scene& loaded, const QString& name, Progress& progress) const;
    [[nodiscard]] CaseResult dropInto(const Scene& loaded, const LoadCase& loadCase,
                                      Progress& progress) const;

    const Scene& m_scene;
    const Site& m_site;
    const Gauge& m_gauge;
};

} // namespace knotwork
