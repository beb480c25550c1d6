#pragma once

#include "core/results/Nearness.h"
#include "core/results/Sides.h"

namespace knotwork {

struct KnotOfNet {
    ObjectId net;
    Knot knot;
};

/// The scene under one set of loads: a case, with its roving masses in one place.
struct Situation {
    QString loadCase; ///< empty for the nets' own loads alone
    Settlement settlement;
    std::vector<KnotOfNet> rovers;
};

/// What a design is judged by. More of each is worse.
enum class Criterion : std::uint8_t {
    Rope,       ///< the share of a breaking load
    Bar,        ///< the share of a buckling or breaking load
    Anchor,     // N
    Sag,        // m
    Deflection, // m
    Nearness,   ///< the clearance, negated; once they meet, the number of Nearness::Meeting
    Depth,      ///< the least height, negated
};
constexpr std::size_t criterionCount = 7;

struct Worst : Extreme {
    std::shared_ptr<const Situation> in; ///< null if there is nothing to measure
    ThreadNumber thread = 0;             ///< of a rope or a bar
    QString with;                        ///< what it is near; empty for the floor

    void include(const Worst& other);
};

/// The worst that one net meets in some situations.
struct NetEnvelope {
    struct Anchor {
        glm::dvec3 force;
        QString loadCase;
    };

    ObjectId id;
    std::array<Worst, criterionCount> worst;
    std::vector<double> usages, tensions; ///< of each thread, where it is used most
    std::vector<Anchor> anchors;          ///< of each pin, where its force is largest
    std::optional<double> stress;         ///< the largest, of fabric
    std::vector<double> sides;            ///< of each, the sum of the sizes of its pins' forces

    Worst& operator[](Criterion criterion) { return worst.at(static_cast<std::size_t>(criterion)); }
    const Worst& operator[](Criterion criterion) const
    {
        return worst.at(static_cast<std::size_t>(criterion));
    }
    /// In metres; none if there is nothing to be near.
    [[nodiscard]] std::optional<double> clearance() const;
    [[nodiscard]] Nearness::Meeting meeting() const;
    void include(const NetEnvelope& other);
};

struct Envelope {
    std::vector<NetEnvelope> nets; ///< in the scene's order

    void include(const Envelope& other);
};

/// Measures the situations of one scene.
class Gauge {
public:
    /// `unloaded` is the scene under its own weight; without it, no deflection is measured. Where it has no
    /// rest shape, a net's deflection counts from the shape that spans its pins.
    Gauge(const Scene& scene, const Site& site, std::shared_ptr<const Settlement> unloaded);

    [[nodiscard]] Envelope measure(const std::shared_ptr<const Situation>& situation) const;
    /// Of the net with this number.
    [[nodiscard]] std::span<const Side> sides(std::size_t net) const { return m_sides[net]; }
    /// Notes the forces in `envelope`, which has the net's usages and anchors, under the other criteria.
    void judgeForces(NetEnvelope& envelope, std::size_t net,
                     const std::shared_ptr<const Situation>& situation) const;

private:
    [[nodiscard]] Extreme deflectionOf(const SettledNet& net, std::size_t number) const;

    const Site& m_site;
    std::optional<double> m_floor;
    std::shared_ptr<const Settlement> m_unloaded;
    std::vector<std::vector<Side>> m_sides;
};

} // namespace knotwork
