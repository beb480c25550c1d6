#pragma once

#include "core/simulation/NetBody.h"
#include "core/simulation/Record.h"
#include "core/simulation/SolidBody.h"

namespace knotwork {

/// The nets and bodies of a scene that share one clock, and whether they sleep.
class IslandRun {
public:
    struct Members {
        std::vector<NetBody*> nets;
        std::vector<SolidBody*> bodies;
    };
    /// The fixed colliders, and their ways during a frame.
    struct Site {
        std::vector<SolidBody*> solids;
        std::vector<Collider> colliders;
    };
    struct Step {
        int substeps = 0;
        double work = 0;
        double addedInertia = 0;
        int lastResorts = 0;
        bool hasBodyInNet = false;
    };

    /// Shares them out, keeping their order: two are together if they can touch or are tied.
    static std::vector<Members> split(const Members& all);

    /// After any edit.
    void setMembers(Members members, const World& world, Purpose purpose);
    [[nodiscard]] const Members& members() const { return m_members; }
    /// None if it has only classic nets.
    [[nodiscard]] std::optional<StepPlan::Kind> kind() const;
    [[nodiscard]] bool isFaithful() const;
    [[nodiscard]] bool isAsleep() const { return m_isAsleep; }
    [[nodiscard]] bool isCalming() const { return m_stillness.calmFrames > 0; }
    [[nodiscard]] Energy energy();
    /// Of the last frame that it took.
    [[nodiscard]] const std::vector<ContactForce>& contacts() const { return m_contacts; }

    /// Before a frame: wakes it if it must, and eases what an edit has overstretched. Returns whether there
    /// was any.
    bool prepare(const Site& site, const Progress& progress);
    Step step(const Site& site, bool weighsFloor, const Progress& progress);

private:
    [[nodiscard]] Island::Cast castOn(const Site& site);
    [[nodiscard]] std::uint64_t digestOn(const Site& site) const;
    [[nodiscard]] bool isHandled() const;
    [[nodiscard]] bool hasStayedStill(const Island::Cast& cast) const;
    void shareStillness();
    void nameContacts(const ContactReport& report, const Site& site);

    Members m_members;
    World m_world;
    StepPlan m_plan;
    Island m_island;
    Stillness m_stillness;
    bool m_isAsleep = false;
    bool m_wasEdited = true;
    std::vector<ContactForce> m_contacts;
};

} // namespace knotwork
