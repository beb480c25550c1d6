#pragma once

#include "core/results/Settlement.h"

// What a shop makes or orders. Lengths are unstressed, in metres.
namespace knotwork {

/// A continuous piece of rope.
struct Rope {
    const SettledNet* net;
    QString label;
    std::uint32_t groupNumber; ///< as Net::groupOfThreads() has it
    QString group;
    std::vector<Knot> knots;
    std::vector<ThreadNumber> threads;
    std::vector<Knot> way; ///< the knots, with the rings that it runs through
    double length = 0;
    double cutLength = 0;      ///< with the allowances
    std::vector<double> marks; ///< of each knot, from the cut end
    std::vector<bool> isTied;  ///< of each knot: whether it is an end, or something is tied to it
    double tension = 0;        ///< the largest, in newtons
    double strength = 0;
    std::optional<std::size_t> type; ///< none, if it is part of a panel
    bool isReversed = false;         ///< its type's marks count from its last knot

    [[nodiscard]] const Cord& cord() const { return net->net().cordOf(groupNumber); }
};

/// Ropes that are made alike.
struct RopeType {
    QString label;
    std::vector<std::size_t> ropes;
    double cutLength;
    std::vector<double> marks; ///< of the knots that are tied, from the cut end; in whole millimetres
    double tension = 0;        ///< the largest
};

/// Regular netting, which is bought ready made.
struct Panel {
    ShapeKind pattern; ///< a sheet's squares, diamonds or hexagons
    double mesh;       ///< from knot to knot
    glm::ivec2 meshes;
    glm::dvec2 size;
};

/// Whether these ropes, which are all of one group, make up a panel. With allowances, a net is made by hand.
std::optional<Panel> panelOf(std::span<const Rope* const> ropes);

/// Adds the rope with this number to a type, or adds a type for it.
class RopeSorter {
public:
    explicit RopeSorter(std::vector<RopeType>& types) : m_types(types) {}
    void sort(Rope& rope, std::size_t number);

private:
    std::vector<RopeType>& m_types;
    std::vector<Cord> m_cords;
    std::map<std::vector<double>, std::size_t> m_known;
};

} // namespace knotwork
