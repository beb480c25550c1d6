#pragma once

#include "core/base/Error.h"
#include "core/base/Text.h"
#include <cstdint>
#include <glm/glm.hpp>

/// Input past these is refused. docs/scene-file.md states them.
namespace knotwork::limits {

constexpr std::int64_t knots = 8'000'000; // in one scene
constexpr int knotsPerSide = 100'000;
constexpr int walkPoints = 20'000'000; // in one scene
constexpr int objects = 1000;
constexpr int anchors = 1000; // that one net is spanned between
constexpr int nameLength = 200;
constexpr double coordinate = 1e8;    // m
constexpr double force = 1e12;        // N
constexpr double mass = 1e9;          // kg
constexpr double speed = 1000;        // m/s
constexpr double pressure = 1e6;      // Pa
constexpr int outlinePoints = 20'000; // of one piece, with its holes
constexpr int seams = 500;            // of one net
constexpr int rings = 20'000;         // of one net
constexpr int ringsOnThread = 500;
constexpr int cases = 200;
constexpr int watchedKnots = 100; // of one net
constexpr std::int64_t sceneBytes = std::int64_t{1} << 30;
constexpr std::int64_t triangles = 50'000'000; // in one model
constexpr int imageSide = 16'384;              // pixels, of textures and pictures

/// Throws an Error about `place` if a scene cannot hold so many.
inline void requireRoomForKnots(double count, const QString& place = {})
{
    if (count > knots)
        throw Error(place, Text::tr("This makes %L1 knots, and a scene can hold at most %L2.")
                               .arg(count, 0, 'f', 0)
                               .arg(knots));
}

inline glm::dvec3 within(const glm::dvec3& point)
{
    return glm::clamp(point, -coordinate, coordinate);
}

inline void requireWithin(const glm::dvec3& point)
{
    if (within(point) != point)
        throw Error(Text::tr("A point lies more than %L1 m from the origin. Check the unit.")
                        .arg(coordinate, 0, 'f', 0));
}

} // namespace knotwork::limits
