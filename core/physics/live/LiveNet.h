#pragma once

#include "core/physics/Pose.h"
#include "core/physics/live/KnotLanes.h"
#include "core/physics/live/LiveBending.h"
#include "core/physics/live/Peaks.h"

namespace knotwork {

/// The share of its move that a knot loses in each substep, while an overstretched net is eased.
constexpr float easingSlowing = 0.1F;

/// Cord or fabric in motion: its knots and pins, bending and the air. How its springs pull is left to
/// QuickNet and FaithfulNet. Positions, and the floor's height, are about the net's own origin.
class LiveNet : public Mover {
public:
    /// Other figures for the same springs and hinges. `cuts` are threads severed by hand.
    void load(std::shared_ptr<const Structure> structure, std::vector<ThreadNumber> cuts, bool tears,
              const Pose& pose);
    [[nodiscard]] Pose pose() const;
    [[nodiscard]] const std::vector<ThreadNumber>& torn() const { return m_torn; }
    /// The pins, and the knot in the user's hand, which may be one of them.
    void hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand);

    /// The fewest substeps that the next frame needs beyond the island's plan.
    [[nodiscard]] virtual int substepsWanted(const World& /*world*/, bool /*meetsItself*/) { return 1; }
    void beginFrame(const World& world, int substeps) final;
    KnotAccess knots() override;
    int foresee(std::span<glm::vec3> moves) final;
    void advance(int substeps, const Progress& progress) final;
    void advanceWith(const std::function<void()>& interlude, std::span<const Knot> knots, int substeps,
                     const Progress& progress) final;
    void endFrame(const Progress& progress) final;
    /// What a tied pin has carried in the frame that has just ended.
    void takeTieForce(Knot knot, const glm::vec3& mean, float peak);

    /// The height of the origin makes the potential energy the world's.
    [[nodiscard]] Energy energy(double gravity, double originHeight) const;
    [[nodiscard]] double kineticEnergy() const;
    [[nodiscard]] std::vector<glm::vec3> velocities() const { return m_lanes.getAll(m_lanes.moves); }
    /// An empty list stops the net.
    void setVelocities(std::span<const glm::vec3> velocities);
    /// In kilograms: what was added to knots that are too light to follow.
    [[nodiscard]] double addedInertia() const { return m_addedInertia; }
    /// The length of its diagonal as built.
    [[nodiscard]] double size() const { return m_size; }

    // Of the last frame.
    /// Whether no knot went further than this.
    [[nodiscard]] virtual bool stayedWithin(float distance) const = 0;
    [[nodiscard]] const NetPeaks& peaks() const { return m_peaks; }
    /// In joules, by loads, the wind and moving pins.
    [[nodiscard]] double work() const { return m_work; }

protected:
    explicit LiveNet(const Structure& structure);

    [[nodiscard]] virtual glm::dvec3 place(Knot knot) const = 0;
    virtual void setPlace(Knot knot, const glm::dvec3& place) = 0;
    /// The places, the tensions and the cache.
    virtual void loadSprings(const Pose& pose) = 0;
    virtual void saveSprings(Pose& pose) const = 0;
    /// After springs were severed.
    virtual void fillSprings() = 0;
    /// After other knots were pinned.
    virtual void followPins() {}
    /// With what must be added for its substeps, in kilograms.
    [[nodiscard]] virtual double inertiaOf(Knot knot) const = 0;
    [[nodiscard]] virtual double springEnergy() const = 0;
    /// Adds its own part to m_frame, which has the rest.
    virtual void open(const World& world) = 0;
    /// Returns the threads that have torn.
    virtual std::vector<ThreadNumber> close() = 0;
    [[nodiscard]] virtual bool isFaithful() const = 0;
    /// Whether it has forces beside the kernel's, which are added after those of each substep.
    [[nodiscard]] virtual bool hasRings() const { return false; }
    virtual void pullRings() {}
    /// In kg m: how much higher its mass lies than that of its knots does.
    [[nodiscard]] virtual double massInRings() const { return 0; }

    void fillKnots(const World& world, int substeps);
    void forgetFilling() { m_filling.reset(); }
    /// In 1/s^2: the most that any free knot has of Structure::bendingRates(), over its inertia.
    [[nodiscard]] double stiffestBending() const { return m_stiffestBending; }
    [[nodiscard]] std::span<const ThreadNumber> severed() const { return m_severed; }
    [[nodiscard]] float handForce() const;
    /// How far it goes in this frame.
    [[nodiscard]] glm::dvec3 wayTowards(const Hold& hold) const;

    std::shared_ptr<const Structure> m_structure;
    KnotLanes m_lanes;
    LiveBending m_bending{m_lanes.layout};
    std::vector<bool> m_intact; ///< for each spring
    std::vector<Hold> m_pins;
    std::optional<Hold> m_hand;
    bool m_tears = false;
    bool m_overstretched = false;
    double m_totalForce = 0;
    LiveFrame m_frame{};
    NetPeaks m_peaks;

private:
    /// What the knots' lanes were filled for.
    struct Filling {
        double gravity, air;
        bool isWindy;
        int substeps;

        bool operator==(const Filling&) const = default;
    };
    /// One pin's frame.
    struct PinWay {
        glm::dvec3 from, way;
        glm::dvec3 own; ///< the force on its knot from outside
    };

    void sever();
    void fillAir(const World& world);
    void findPinWays();
    void startPins();
    void readPins();
    [[nodiscard]] double workOfLoads() const;

    std::vector<Lanes> m_pushing; ///< empty if its springs only pull
    std::vector<double> m_bendingRates;
    double m_stiffestBending = 0;
    std::vector<ThreadNumber> m_cuts, m_torn, m_severed;
    std::vector<Anchor> m_anchors;
    double m_size = 0;
    double m_addedInertia = 0;
    std::optional<Filling> m_filling;
    std::vector<glm::dvec3> m_pinLoads; ///< the weight and loads of each pin's own knot

    // Of the frame under way.
    int m_done = 0; ///< substeps
    double m_work = 0;
    std::vector<PinWay> m_pinWays;
    std::vector<TrackedPin> m_tracked;
    std::vector<std::uint32_t> m_firstTracked;
};

} // namespace knotwork
