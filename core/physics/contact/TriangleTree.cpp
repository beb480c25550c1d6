#include "core/physics/contact/TriangleTree.h"

#include "core/geometry/ClosestPoints.h"

#if KNOTWORK_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace knotwork {
namespace {

void intersect(RTCScene scene, RTCRayHit& ray)
{
#if KNOTWORK_EMBREE >= 4
    rtcIntersect1(scene, &ray);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &ray);
#endif
}

} // namespace

TriangleTree::TriangleTree(std::span<const Part> parts)
{
    for (const Part& part : parts) {
        const auto first = static_cast<std::uint32_t>(m_positions.size());
        m_positions.insert(m_positions.end(), part.positions.begin(), part.positions.end());
        const std::size_t before = m_triangles.size();
        m_triangles.resize(before + part.indices.size() / 3);
        for (std::size_t i = 0; i < part.indices.size(); i += 3)
            m_triangles[before + i / 3] =
                first + glm::uvec3(part.indices[i], part.indices[i + 1], part.indices[i + 2]);
    }
    m_bounds = Bounds::of(m_positions);
    m_positions.emplace_back(0); // Embree reads four floats at a time

    static RTCDevice device = rtcNewDevice(nullptr);
    if (!device)
        throw std::bad_alloc();
    m_scene = {rtcNewScene(device), rtcReleaseScene};
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, m_positions.data(), 0,
                               sizeof(glm::vec3), m_positions.size() - 1);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, m_triangles.data(), 0,
                               sizeof(glm::uvec3), m_triangles.size());
    rtcSetGeometryBuildQuality(geometry, RTC_BUILD_QUALITY_LOW);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(m_scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST); // no ray slips between two triangles
    if (m_triangles.size() > 200'000) // a fifth of the time to build, for slightly slower answers
        rtcSetSceneBuildQuality(m_scene.get(), RTC_BUILD_QUALITY_LOW);
    rtcCommitScene(m_scene.get());
    if (rtcGetDeviceError(device) == RTC_ERROR_OUT_OF_MEMORY)
        throw std::bad_alloc();
}

std::optional<glm::mat4x3> TriangleTree::closest(const glm::vec3& point, float radius) const
{
    struct Search {
        const TriangleTree& tree;
        glm::vec3 point;
        std::pair<float, unsigned> best; ///< the squared distance, and the triangle, which settles ties
        std::optional<glm::mat4x3> found;
    } search{*this, point, {radius * radius, 0}};
    RTCPointQuery query{point.x, point.y, point.z, 0, radius};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto visit = [](RTCPointQueryFunctionArguments* given) {
        Search& state = *static_cast<Search*>(given->userPtr);
        const glm::uvec3 corners = state.tree.m_triangles[given->primID];
        const std::vector<glm::vec3>& at = state.tree.m_positions;
        const glm::mat3 triangle(at[corners.x] - state.point, at[corners.y] - state.point,
                                 at[corners.z] - state.point);
        const glm::vec3 toBox =
            glm::max(glm::max(glm::min(glm::min(triangle[0], triangle[1]), triangle[2]), 0.0F),
                     -glm::max(glm::max(triangle[0], triangle[1]), triangle[2]));
        const glm::vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const float height = glm::dot(normal, triangle[0]);
        const float reach = given->query->radius * given->query->radius;
        // Embree offers a whole leaf, most of which lies too far by its box or by its plane.
        if (glm::dot(toBox, toBox) > reach || height * height > reach * glm::dot(normal, normal))
            return false;
        const glm::vec3 way =
            triangle * closestOnTriangle(glm::vec3(0), triangle[0], triangle[1], triangle[2]);
        const std::pair rank(glm::dot(way, way), given->primID);
        if (rank >= state.best)
            return false;
        state.best = rank;
        state.found = {state.point + way, at[corners.x], at[corners.y], at[corners.z]};
        given->query->radius = 1.001F * std::sqrt(rank.first);
        return true;
    };
    rtcPointQuery(m_scene.get(), &query, &context, visit, &search);
    return search.found;
}

std::optional<std::vector<std::uint32_t>> TriangleTree::near(const glm::vec3& point, float radius,
                                                             std::size_t most) const
{
    struct Search {
        const TriangleTree& tree;
        glm::vec3 point;
        float radius;
        std::size_t most;
        std::vector<std::uint32_t> found;
    } search{*this, point, radius, most};
    RTCPointQuery query{point.x, point.y, point.z, 0, 1.001F * radius};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto visit = [](RTCPointQueryFunctionArguments* given) {
        Search& state = *static_cast<Search*>(given->userPtr);
        const glm::mat3 triangle = state.tree.corners(given->primID);
        const glm::vec3 nearest =
            triangle * closestOnTriangle(state.point, triangle[0], triangle[1], triangle[2]);
        if (glm::distance(nearest, state.point) <= state.radius)
            state.found.push_back(given->primID);
        if (state.found.size() <= state.most)
            return false;
        given->query->radius = 0;
        return true;
    };
    rtcPointQuery(m_scene.get(), &query, &context, visit, &search);
    std::ranges::sort(search.found);
    return search.found.size() > most ? std::nullopt : std::optional(std::move(search.found));
}

std::optional<float> TriangleTree::firstHit(const glm::vec3& from, const glm::vec3& to) const
{
    const glm::vec3 way = to - from;
    RTCRayHit hit{{from.x, from.y, from.z, 0, way.x, way.y, way.z, 0, 1, ~0U},
                  {.geomID = RTC_INVALID_GEOMETRY_ID}};
    if (glm::dot(way, way) < 1e30F && glm::dot(from, from) < 1e30F) // Embree's range
        intersect(m_scene.get(), hit);
    return hit.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(hit.ray.tfar);
}

} // namespace knotwork
