#pragma once

#include "core/document/Document.h"
#include "core/results/Findings.h"
#include "core/simulation/Grab.h"

#include <QThreadPool>

namespace knotwork {

class Workbench;

/// Settles a workbench's scene in all its cases, once or after every change, and keeps the results.
class Settler : public QObject {
    Q_OBJECT

public:
    explicit Settler(Workbench& workbench);
    ~Settler() override;

    /// With a progress dialog, as one undo step. Returns whether it has a rest shape under its own loads.
    bool settleNow(QWidget* window);
    /// What is on the screen, but not in the shape of a load case.
    [[nodiscard]] Scene sceneToSolve() const;

    [[nodiscard]] bool keepsSettled() const { return m_keepsSettled; }
    void setKeepsSettled(bool keeps);
    /// A pin is being dragged. The scene itself changes only when it is let go.
    void followPin(const Grab& grab);

    // These are null until something has converged.
    [[nodiscard]] const std::shared_ptr<const Study>& study() const { return m_solved.study; }
    /// Of the case that is chosen.
    [[nodiscard]] const std::shared_ptr<const Results>& results() const { return m_results; }
    /// By the checks that the scene has now.
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return m_findings; }
    [[nodiscard]] bool isStale() const { return m_stale; }
    [[nodiscard]] bool isCurrent() const { return m_results && !m_stale; }
    void forget();

    /// A case's name, which is empty for the own loads; or none for the envelope of all.
    [[nodiscard]] const std::optional<QString>& choice() const { return m_choice; }
    /// Puts the nets into that case's shape, or that of one of its situations.
    void choose(const std::optional<QString>& name,
                const std::shared_ptr<const Situation>& situation = nullptr);
    /// Whether the nets still lie as the results have them.
    [[nodiscard]] bool isOnShow() const { return isCurrent() && !m_hasRun; }

signals:
    void changed();

private:
    struct Solved {
        std::shared_ptr<const Study> study;
        std::shared_ptr<const Results> overall; ///< null unless the own loads have converged
    };

    static Solved solve(Scene scene, const StudyOptions& options, Progress& progress);
    [[nodiscard]] StudyOptions options() const;
    bool take(const Solved& solved, bool asEdit);
    void tellOfFailure(const Study& study);
    /// Makes the results those of the choice.
    void findResults(const std::shared_ptr<const Situation>& situation);
    void judge();
    void divideLongThreads();
    void followScene(const Repose& repose);
    void solveLater(Scene scene);

    Workbench& m_workbench;
    Solved m_solved;
    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Findings> m_findings;
    std::optional<QString> m_choice;
    Units m_units = Units::Metres; ///< of the findings
    bool m_stale = false;
    bool m_hasRun = false;
    bool m_keepsSettled = false;
    bool m_applying = false;
    std::optional<Scene> m_waiting;
    std::shared_ptr<Progress> m_job;
    QThreadPool m_worker;
};

} // namespace knotwork
