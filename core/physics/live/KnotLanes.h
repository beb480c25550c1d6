#pragma once

#include "core/physics/contact/Mover.h"
#include "core/physics/live/LiveLayout.h"

namespace knotwork {

inline Lanes filledLanes(float value)
{
    Lanes lanes{};
    lanes.fill(value);
    return lanes;
}

/// The number of one spring or hinge, by its lane in the layout.
template <class Blocks, class Block>
auto& laneIn(Blocks& blocks, Lanes Block::* field, std::uint32_t lane)
{
    return (blocks[lane / blockSize].*field)[lane % blockSize];
}

template <std::size_t N, class Values>
void putLanes(std::array<Lanes, N>& block, std::uint32_t lane, const Values& values)
{
    for (std::size_t i = 0; i < N; ++i)
        block[i][lane % blockSize] = static_cast<float>(values[i]);
}

inline Triple tripleOf(const glm::vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// A net's knots as the kernels keep them. LiveFrame says what each array holds.
struct KnotLanes {
    explicit KnotLanes(const Structure& structure) : layout(structure)
    {
        const std::size_t blocks = layout.stages.back().knotBlock;
        positions.resize(blocks + 1); // a run may read one number past the last block
        moves.resize(blocks + 1);
        drives.resize(blocks);
        evenDrags.resize(blocks);
        offsets.reserve(layout.slotOf.size());
        for (const std::uint32_t slot : layout.slotOf)
            offsets.push_back(layout.offset(slot, 0));
    }

    [[nodiscard]] std::size_t stride() const { return layout.offset(0, 1); }
    [[nodiscard]] float& component(std::vector<KnotBlock>& blocks, Knot knot, int which) const
    {
        return reinterpret_cast<float*>(blocks.data())[offsets[knot] + which * stride()];
    }
    [[nodiscard]] float inverseMass(Knot knot) const
    {
        return reinterpret_cast<const float*>(positions.data())[offsets[knot] + 3 * stride()];
    }
    [[nodiscard]] glm::vec3 get(const std::vector<KnotBlock>& blocks, Knot knot) const
    {
        return KnotAccess::load(reinterpret_cast<const float*>(blocks.data()) + offsets[knot], stride());
    }
    void put(std::vector<KnotBlock>& blocks, Knot knot, const glm::vec3& value) const
    {
        KnotAccess::store(&component(blocks, knot, 0), stride(), value);
    }
    [[nodiscard]] std::vector<glm::vec3> getAll(const std::vector<KnotBlock>& blocks) const
    {
        std::vector<glm::vec3> values(offsets.size());
        for (Knot knot = 0; knot < values.size(); ++knot)
            values[knot] = get(blocks, knot);
        return values;
    }

    LiveLayout layout;
    std::vector<std::uint32_t> offsets; ///< of each knot's first number, counted in floats
    std::vector<KnotBlock> positions, moves, bent;
    std::vector<KnotDrive> drives;
    std::vector<Lanes> evenDrags;
    std::vector<std::array<Lanes, 6>> drags;
};

} // namespace knotwork
