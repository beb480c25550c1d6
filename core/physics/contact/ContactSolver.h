#pragma once

#include "core/physics/contact/ContactSearch.h"
#include "core/physics/contact/CoupledContacts.h"
#include "core/physics/contact/LoneContacts.h"

#include <map>

namespace knotwork {

/// What contacts, ties and the hand did during a frame.
struct ContactReport {
    /// A net, by its layer, and what it touches.
    struct Pair {
        int layer;
        int with; ///< a collider's number, the floor, or a layer
        bool isNet;

        auto operator<=>(const Pair&) const = default;
    };

    std::map<Pair, glm::dvec3> forces; ///< on the net, in newtons, as a mean
    double work = 0;                   ///< by moving colliders and the hand, in joules
    bool hasBodyInNet = false;         ///< so deep that no blow can have brought it there
    int lastResorts = 0; ///< times that knots were stopped, since they would have passed through
};

/// Keeps nets and bodies out of colliders, each other and themselves, and holds their ties.
///
/// Contacts are looked for once in a slice of some substeps, and resolved inside every substep: after the
/// forces have given each knot and body its move, and before that move is made.
class ContactSolver {
public:
    struct Member {
        Mover* mover;
        glm::dvec3 origin;
    };
    struct Cast {
        std::vector<Member> members; ///< one for each layer
        std::vector<Collider> colliders;
        std::vector<Tie> ties;
        std::optional<Grip> grip;
    };

    explicit ContactSolver(std::vector<Shell::Layer> layers);

    [[nodiscard]] const Shell& shell() const { return m_shell; }
    [[nodiscard]] bool hasSubstepsLeft() const { return m_done < m_substeps; }
    /// The members have begun theirs.
    void beginFrame(Cast cast, const World& world, int substeps);
    void beginSlice();
    /// How many substeps are to be taken next. 0 ends the slice, which is early if knots have left their
    /// foreseen ways.
    int nextRun();
    /// Whether nothing can touch during it.
    [[nodiscard]] bool isIdle() const;
    /// Those of a member that may be touched during it, by their numbers in that net.
    [[nodiscard]] std::span<const Knot> activeKnots(std::size_t member) const { return m_active[member]; }
    void resolveSubstep();
    void endSlice();

    [[nodiscard]] const ContactReport& report() const { return m_report; }
    [[nodiscard]] std::span<const Tie> ties() const { return m_cast.ties; }

private:
    [[nodiscard]] glm::dvec3 placeOf(Knot knot) const;
    void readPlaces(std::vector<glm::vec3>& places, bool afterMoves) const;
    void chooseActiveKnots();
    void slideWithPins();
    void followRounds();
    void aimTies();
    [[nodiscard]] bool hasStrayed() const;
    [[nodiscard]] int foreseeableSubsteps() const;

    Shell m_shell;
    ContactSearch m_search{m_shell};
    Motion m_motion;
    float m_harmless = 0; ///< an error in a move, in metres

    // Of the frame under way.
    Cast m_cast;
    std::vector<KnotAccess> m_knots; ///< of each member
    glm::dvec3 m_origin{0};
    ContactLaw m_law{};
    int m_substeps = 0;
    int m_done = 0;        ///< substeps, as the slice began
    int m_foreseeable = 1; ///< substeps, for the next slice
    ContactReport m_report;

    // Of the slice.
    int m_length = 0;
    int m_taken = 0; ///< substeps
    bool m_hasRounds = false;
    Contacts m_contacts;
    LoneContacts m_lone;
    CoupledContacts m_coupled;
    std::vector<std::vector<Knot>> m_shared; ///< for each member, the knots of those
    std::vector<std::vector<Knot>> m_active; ///< for each member, the knots that take part
    std::vector<std::uint8_t> m_uses;        ///< of each knot, up to 2
    std::vector<Round> m_rounds;             ///< by the colliders' numbers

    // Of the substep, for the shared knots.
    std::vector<glm::vec3> m_moves, m_places;
};

} // namespace knotwork
