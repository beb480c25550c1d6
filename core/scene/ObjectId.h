#pragma once

#include <cstdint>

namespace knotwork {

/// Unique in the running program, and not saved.
enum class ObjectId : std::uint64_t {};
ObjectId newObjectId();

} // namespace knotwork
