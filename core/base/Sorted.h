#pragma once

#include <algorithm>
#include <vector>

namespace knotwork {

/// In rising order, and each once.
template <class T>
std::vector<T> sortedSet(std::vector<T> values)
{
    if (!std::ranges::is_sorted(values))
        std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace knotwork
