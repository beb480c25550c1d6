#pragma once

#include "core/results/Settlement.h"

// Whether what is run has come to rest.
namespace knotwork {

constexpr int framesPerLook = 5;
constexpr double lookTime = framesPerLook * frameTime;

// Shares of the weight and loads that may be out of balance.
constexpr double fineBalance = 2e-4;
constexpr double fairBalance = 5e-3;

/// A swing passes through balance for a moment and a slow creep for long, so it must last: for some frames,
/// and for a share of the time that it took to get there.
struct Lasting {
    struct Wait {
        int frames;
        double share;

        [[nodiscard]] bool isOver(int since, int now) const { return now - since >= frames + share * since; }
    };
    static constexpr Wait whenFine{30, 0.25}, whenFair{240, 1}, whenClassic{30, 0.5};

    void follow(double imbalance, int frame)
    {
        lastRough = imbalance <= fairBalance ? lastRough : frame;
        lastFair = imbalance <= fineBalance ? lastFair : frame;
    }
    [[nodiscard]] bool holdsAt(int frame) const
    {
        return whenFine.isOver(lastFair, frame) || whenFair.isOver(lastRough, frame);
    }

    int lastRough = 0, lastFair = 0;
};

/// By Newton's law, the force that is out of balance on a mass is what accelerates it and what the damping
/// takes.
struct Inertial {
    double unbalancedPerMass(const glm::dvec3& now, double damping)
    {
        const glm::dvec3 latest = (now - place) / lookTime;
        const double unbalanced = glm::distance(latest, velocity) / lookTime + damping * glm::length(latest);
        place = now;
        velocity = latest;
        return unbalanced;
    }

    glm::dvec3 place;
    glm::dvec3 velocity{0};
};

class NetWatch {
public:
    NetWatch(SettledNet& net, const NetFrame& start, const Scene& scene);

    /// `support` is the force of contacts and of other nets' ties on it.
    void follow(const NetFrame& now, const glm::dvec3& support, double damping, int frame);
    /// Why it has not come to rest in all the time that it had.
    [[nodiscard]] Trouble restlessness() const;

    SettledNet* settled;
    NetFrame last;
    double size;

private:
    [[nodiscard]] double falseStretch(const NetFrame& now) const;
    [[nodiscard]] glm::dvec3 forceOfPressure(const NetFrame& now) const;

    bool m_isWindy;
    bool m_knowsAllForces; ///< it does not know those of the wind, or of a seam to another net
    std::shared_ptr<const Structure> m_structure;
    std::vector<double> m_masses;
    glm::dvec3 m_load{0}; ///< its weight and loads
    double m_scale = 0;   ///< their sizes together
    std::vector<Inertial> m_knots;
    Lasting m_lasting;
};

} // namespace knotwork
