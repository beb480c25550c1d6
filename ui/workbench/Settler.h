#pragma once

#include "core/document/Document.h"
#include "core/results/Results.h"
#include "core/simulation/Grab.h"

#include <QThreadPool>

namespace knotwork {

class Workbench;

/// Settles a workbench's scene, once or after every change, and keeps the results.
class Settler : public QObject {
    Q_OBJECT

public:
    explicit Settler(Workbench& workbench);
    ~Settler() override;

    /// With a progress dialog, as one undo step. Returns whether it converged.
    bool settleNow(QWidget* window);

    [[nodiscard]] bool keepsSettled() const { return m_keepsSettled; }
    void setKeepsSettled(bool keeps);
    /// A pin is being dragged. The scene itself changes only when it is let go.
    void followPin(const Grab& grab);

    /// Null until something has converged.
    [[nodiscard]] const std::shared_ptr<const Results>& results() const { return m_results; }
    [[nodiscard]] bool isStale() const { return m_stale; }
    void forget();

signals:
    void changed();

private:
    struct Outcome {
        Settlement failed;
        std::shared_ptr<const Results> results;
    };

    static Outcome solve(const Scene& scene, Progress& progress);
    bool take(const Outcome& outcome, bool asEdit);
    void solveLater(Scene scene);

    Workbench& m_workbench;
    std::shared_ptr<const Results> m_results;
    bool m_stale = false;
    bool m_keepsSettled = false;
    bool m_applying = false;
    std::optional<Scene> m_waiting;
    std::shared_ptr<Progress> m_job;
    QThreadPool m_worker;
};

} // namespace knotwork
