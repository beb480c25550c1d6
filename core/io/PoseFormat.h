#pragma once

#include "core/geometry/Shape.h"
#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/physics/Pose.h"

namespace knotwork {

/// Null if the pose belongs to another shape.
std::shared_ptr<const Pose> readPose(const JsonNode& node, const Shape& shape);
OrderedJson writePose(const Pose& pose, const Shape& shape);

std::optional<BodyPose> readBodyPose(const JsonNode& node);
OrderedJson writeBodyPose(const BodyPose& pose);

} // namespace knotwork
