#pragma once

#include <nlohmann/json.hpp>

namespace knotwork {

/// Turns a scene of format version 1 into version 2, and leaves any other alone. What is malformed stays so,
/// for the reader to name.
void migrate(nlohmann::json& scene);

} // namespace knotwork
