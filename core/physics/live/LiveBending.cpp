#include "core/physics/live/LiveBending.h"

#include "core/physics/live/KnotLanes.h"

#include <algorithm>

namespace knotwork {
namespace {

template <class Element>
void putSpans(std::vector<std::array<Lanes, 3>>& spans, const std::vector<Element>& elements,
              const LiveLayout& layout, std::span<const glm::dvec3> places)
{
    constexpr std::size_t each = std::tuple_size_v<decltype(Element::knots)> - 1;
    if (!elements.empty())
        spans.resize(each * layout.stages.back().faceBlock);
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const std::uint32_t lane = layout.faces.laneOf[i];
        for (std::size_t other = 0; other < each; ++other)
            putLanes(spans[each * (lane / blockSize) + other], lane,
                     places[elements[i].knots[other + 1]] - places[elements[i].knots[0]]);
    }
}

} // namespace

bool LiveBending::holds(const Hinge& hinge) const
{
    return std::ranges::none_of(
        hinge.threads, [&](ThreadNumber thread) { return std::ranges::binary_search(m_severed, thread); });
}

bool LiveBending::holds(const Plate& plate) const
{
    return std::ranges::all_of(plate.faces, [&](std::uint32_t face) { return m_isWhole[face]; });
}

void LiveBending::fill(const Structure& structure, std::span<const ThreadNumber> severed)
{
    m_structure = &structure;
    m_severed.assign(severed.begin(), severed.end());
    m_isWhole = structure.isFabric ? structure.topology->intactFaces(severed) : std::vector<bool>();
    const Stage& totals = m_layout.stages.back();
    m_hinges.resize(totals.hingeBlock);
    m_twists.resize(structure.twists.empty() ? 0 : totals.faceBlock);
    m_plates.resize(structure.plates.empty() ? 0 : totals.faceBlock);
    for (std::size_t i = 0; i < structure.hinges.size(); ++i) {
        const Hinge& hinge = structure.hinges[i];
        laneIn(m_hinges, &HingeBlock::share, m_layout.hinges.laneOf[i]) = hinge.share;
        laneIn(m_hinges, &HingeBlock::stiffness, m_layout.hinges.laneOf[i]) =
            holds(hinge) ? hinge.stiffness : 0;
    }
    for (std::size_t i = 0; i < structure.twists.size(); ++i) {
        laneIn(m_twists, &TwistBlock::stiffness, m_layout.faces.laneOf[i]) =
            m_isWhole[i] ? structure.twists[i].stiffness : 0;
        laneIn(m_twists, &TwistBlock::whole, m_layout.faces.laneOf[i]) = m_isWhole[i] ? 1 : 0;
    }
    for (std::size_t i = 0; i < structure.plates.size(); ++i) {
        const Plate& plate = structure.plates[i];
        const std::uint32_t lane = m_layout.faces.laneOf[i];
        PlateBlock& block = m_plates[lane / blockSize];
        for (std::size_t side = 0; side < plate.beyond.size(); ++side)
            putLanes(block.beyond.at(side), lane, plate.beyond.at(side));
        const glm::mat3 k = holds(plate) ? plate.stiffness : glm::mat3(0);
        putLanes(block.stiffness, lane, std::array{k[0][0], k[1][1], k[2][2], k[0][1], k[0][2], k[1][2]});
        block.whole[lane % blockSize] = m_isWhole[plate.faces[0]] ? 1 : 0;
    }
}

void LiveBending::startFrom(std::span<const glm::dvec3> places)
{
    m_offsets.resize(m_hinges.size());
    for (std::size_t i = 0; i < m_structure->hinges.size(); ++i) {
        const std::uint32_t lane = m_layout.hinges.laneOf[i];
        putLanes(m_offsets[lane / blockSize], lane,
                 m_structure->hinges[i].offset([&](Knot knot) { return places[knot]; }));
    }
    putSpans(m_spans, m_structure->twists, m_layout, places);
    putSpans(m_spans, m_structure->plates, m_layout, places);
}

BendingLanes LiveBending::lanes(double dt) const
{
    return {m_layout.hinges.ends.data(),
            m_layout.faces.ends.data(),
            m_hinges.data(),
            m_twists.empty() ? nullptr : m_twists.data(),
            m_plates.data(),
            m_offsets.data(),
            m_spans.data(),
            static_cast<float>(dt * dt),
            static_cast<float>(m_structure->pressure * dt * dt)};
}

double LiveBending::energy(const Places& at) const
{
    double sum = 0;
    for (const Hinge& hinge : m_structure->hinges)
        if (const glm::dvec3 offset = hinge.offset(at); holds(hinge))
            sum += hinge.stiffness * glm::dot(offset, offset) / 2;
    for (std::size_t i = 0; i < m_structure->twists.size(); ++i)
        sum += m_isWhole[i] ? m_structure->twists[i].energy(at) : 0;
    for (const Plate& plate : m_structure->plates)
        sum += holds(plate) ? plate.energy(at) : 0;
    return sum;
}

double LiveBending::pressureWork(const Places& at) const
{
    double volume = 0;
    for (std::size_t number = 0; number < m_isWhole.size() && m_structure->pressure != 0; ++number) {
        const Face& face = m_structure->topology->faces[number];
        for (int corner = 0; corner < face.size() && m_isWhole[number]; ++corner)
            volume += glm::dot(at(face.knots[corner]), face.areaVector(at)) / (3 * face.size());
    }
    return m_structure->pressure * volume;
}

} // namespace knotwork
