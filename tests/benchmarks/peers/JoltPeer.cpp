#include "tests/benchmarks/Peer.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/RegisterTypes.h>
#include <memory>

namespace knotwork::testing {
namespace {

class OneLayer : public JPH::BroadPhaseLayerInterface {
public:
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer /*layer*/) const override
    {
        return JPH::BroadPhaseLayer(0);
    }
};

struct JoltWorld {
    OneLayer layers;
    JPH::ObjectVsBroadPhaseLayerFilter broadFilter;
    JPH::ObjectLayerPairFilter pairFilter;
    JPH::TempAllocatorImpl memory{64 << 20};
    JPH::JobSystemThreadPool jobs{JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers}; // all cores
    JPH::PhysicsSystem system;
};

} // namespace

std::function<void()> joltStepper(const PeerNet& net)
{
    if (!JPH::Factory::sInstance) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    const JPH::Ref<JPH::SoftBodySharedSettings> shared = new JPH::SoftBodySharedSettings;
    for (std::size_t i = 0; i < net.positions.size(); ++i)
        shared->mVertices.emplace_back(
            JPH::Float3(net.positions[i][0], net.positions[i][1], net.positions[i][2]), JPH::Float3(0, 0, 0),
            net.inverseMasses[i]);
    for (const PeerNet::Link& link : net.links) {
        if (net.inverseMasses[link.a] + net.inverseMasses[link.b] > 0) {
            shared->mEdgeConstraints.emplace_back(link.a, link.b, link.compliance);
            shared->mEdgeConstraints.back().mRestLength = link.length;
        }
    }
    shared->Optimize();

    JPH::SoftBodyCreationSettings settings(shared, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), 0);
    settings.mNumIterations = net.substeps;
    settings.mAllowSleeping = false;
    settings.mLinearDamping = 2;
    const auto world = std::make_shared<JoltWorld>();
    world->system.Init(8, 0, 8, 8, world->layers, world->broadFilter, world->pairFilter);
    world->system.GetBodyInterface().CreateAndAddSoftBody(settings, JPH::EActivation::Activate);
    return [world] { world->system.Update(1.0F / 60, 1, &world->memory, &world->jobs); };
}

} // namespace knotwork::testing
