#pragma once

#include "core/base/Phrase.h"
#include "core/geometry/Border.h"
#include "core/physics/Pose.h"
#include "core/scene/Bar.h"
#include "core/scene/NetMaterial.h"
#include "core/scene/ObjectId.h"
#include "core/scene/Skin.h"

#include <QStringList>
#include <map>

namespace knotwork {

/// What a pin rides on: a solid or a model, or a knot of a net.
struct Carrier {
    ObjectId object;
    std::optional<Knot> knot;

    bool operator==(const Carrier&) const = default;
};

struct Pin {
    Knot knot = 0;
    /// In world coordinates. Without one, the knot is held where it was built.
    std::optional<glm::dvec3> position;

    QString name; ///< its label in results, if it has one of its own
    /// On a solid or a model, its place is the one that it has while that is where it starts.
    std::optional<Carrier> on;
    std::vector<glm::dvec3>
        slides; ///< the line, or two lines of the plane, in which it is free; in the world's axes

    /// Projects onto that line or plane. It is zero for a pin that does not slide.
    [[nodiscard]] glm::dmat3 freedom() const;

    bool operator==(const Pin&) const = default;
};

/// An edge of a net that is sewn to another, first knot to first knot.
struct Seam {
    Edge edge;
    ObjectId on; ///< the net that has the other, which may be the same
    Edge to;

    bool operator==(const Seam&) const = default;
};

/// A force on a knot, or a mass that it carries.
struct KnotLoad {
    Knot knot = 0;
    glm::dvec3 force{0};    // N
    double mass = 0;        // kg
    glm::dvec3 velocity{0}; ///< of a mass, while the net lies as built
    QString name;
    /// A load case adds the last two, after the ropes are cut.
    enum class Origin : std::uint8_t { Own, Case, Snow } origin = Origin::Own;

    void addTo(Structure& structure) const;
    [[nodiscard]] glm::dvec3 forceUnder(double gravity) const
    {
        return force - glm::dvec3(0, mass * gravity, 0);
    }
    bool operator==(const KnotLoad&) const = default;
};

/// What one load case puts on one net.
struct CaseLoads {
    std::vector<KnotLoad> onKnots;
    std::optional<double> snow;   ///< in N for each m^2 of its plan as built
    std::optional<double> roving; ///< a mass that is tried in many places, in kilograms
    double spread = 0;            ///< the diameter within which knots share that mass, in metres
    QString over;                 ///< the group that it keeps to, if any

    [[nodiscard]] bool isEmpty() const { return onKnots.empty() && !snow && !roving; }
    bool operator==(const CaseLoads&) const = default;
};

/// By the names of the scene's cases. They are kept with their net, so that they follow its edits.
using LoadsOfCases = std::map<QString, CaseLoads>;

enum class PinPattern : std::uint8_t { Corners, Border, Top, None, Listed };

struct Net;

/// Threads of a net that belong together, such as a border rope or a drawing's layer.
struct ThreadGroup {
    QString name;
    std::vector<ThreadNumber> threads; ///< sorted
    bool ownRope = false; ///< on fabric, that is sewn on; otherwise it has the net's material and slack
    bool isBar = false;   ///< its own rope is the bar, and not the cord
    Cord cord;
    Bar bar = Bar::of();
    double slack = 0;
    std::optional<double> tension; ///< in place of the slack, in newtons

    /// Starts from the net's.
    void giveOwnRope(const Net& net);
    void makeBar(bool bars);

    bool operator==(const ThreadGroup&) const = default;
};

Parameters parametersOf(ThreadGroup& group);

/// What reshape() remembers of its last calls. It is no part of a net's value, and is not saved.
struct ReshapeMemory {
    struct Run;
    std::shared_ptr<const Run> run;

    bool operator==(const ReshapeMemory& /*other*/) const { return true; }
};

struct Net {
    Shape shape;
    /// A sheet's width and height in metres, where they were given in place of its columns and rows.
    std::array<std::optional<double>, 2> givenSize;
    NetMaterial material;
    Colour colour{0xe6c78f};
    Skin skin;
    double slack = 0;
    std::optional<double> tension; ///< of each rope of cord under its own weight, in place of the slack
    bool tears = false;
    PinPattern pinPattern = PinPattern::Corners;
    std::vector<Pin> listedPins;
    std::vector<KnotLoad> loads;
    std::vector<Knot> watched; ///< sorted; those whose motion is plotted
    std::vector<ThreadGroup> groups;
    std::vector<Ring> rings;          ///< only cord has any use for them
    double knotAllowance = 0;         // m
    double endAllowance = 0;          // m
    std::vector<Phrase> repairs;      ///< made when it was imported; not saved
    QString importedFrom;             ///< the path of its drawing, table or model; not saved
    std::vector<ThreadNumber> cuts;   ///< sorted
    std::shared_ptr<const Pose> pose; ///< null while it lies as built
    ReshapeMemory reshaped;
    LoadsOfCases cases;
    double pressure = 0; ///< on fabric, along the normals of its faces, in Pa
    std::vector<Seam> seams;

    /// Whether it is in real units: cord or fabric.
    [[nodiscard]] bool isPhysical() const { return material.kind != MaterialKind::Classic; }
    /// The pattern, spelt out.
    [[nodiscard]] std::vector<Pin> pins() const;
    void setPins(std::vector<Pin> list);
    /// Where a pin holds its knot, about the net's own origin. `position` is the object's.
    [[nodiscard]] glm::dvec3 placeOf(const Pin& pin, const glm::dvec3& position) const
    {
        return pin.position ? *pin.position - (position + shape.origin()) : shape.builtPosition(pin.knot);
    }
    /// Only a pin that slides counts as tied.
    [[nodiscard]] Hold holdOf(const Pin& pin, const glm::dvec3& position) const
    {
        return {pin.knot, placeOf(pin, position), !pin.slides.empty(), pin.freedom(),
                material.kind == MaterialKind::Fabric && !pin.on};
    }
    [[nodiscard]] std::vector<Hold> holds(const glm::dvec3& position) const;
    /// For each thread, 1 + the number of the last group that has it, or 0.
    [[nodiscard]] std::vector<std::uint32_t> groupOfThreads() const;
    /// For such a number: the group, if its threads are a rope of their own.
    [[nodiscard]] const ThreadGroup* ownRopeOf(std::uint32_t group) const
    {
        return group > 0 && isPhysical() && groups[group - 1].ownRope ? &groups[group - 1] : nullptr;
    }
    [[nodiscard]] const Cord& cordOf(std::uint32_t group) const
    {
        const ThreadGroup* own = ownRopeOf(group);
        return own ? (own->isBar ? own->bar.figures : own->cord) : material.cord;
    }
    /// Null if its threads are rope.
    [[nodiscard]] const Bar* barOf(std::uint32_t group) const
    {
        const ThreadGroup* own = ownRopeOf(group);
        return own && own->isBar ? &own->bar : nullptr;
    }
    [[nodiscard]] std::optional<double> tensionOf(std::uint32_t group) const;
    [[nodiscard]] bool hasBars() const;
    [[nodiscard]] bool hasSewnRopes() const;
    [[nodiscard]] bool hasTensions() const;
    /// In metres, as it is drawn and exported.
    [[nodiscard]] double radiusOf(std::uint32_t group) const;
    /// The threads that are left, by group. Those without a rope of their own all count as group 0.
    [[nodiscard]] std::map<std::uint32_t, std::vector<ThreadNumber>>
    threadsByRope(const Topology& topology, std::span<const ThreadNumber> severed) const;
    /// Adds a line to `repairs`, unless there were none of that kind.
    void noteRepair(const char* phrase, std::size_t count);
    [[nodiscard]] QStringList repairLines() const;
    /// Takes the columns and rows that come nearest to `givenSize`.
    void meetGivenSize();
    /// A classic net's has its lengths, and otherwise means nothing. Ropes that have a tension are as long as
    /// built, and the loads of a case are left out; see CutNet.
    [[nodiscard]] Structure structure(const std::shared_ptr<const Topology>& topology) const;

    bool operator==(const Net&) const = default;
};

Parameters parametersOf(Shape& shape);
Parameters parametersOf(Net& net);

/// Makes its shape a free form, and changes nothing that can be seen.
void spellOut(Net& net);

} // namespace knotwork
