#pragma once

#include "core/base/Progress.h"

#include <vector>

namespace knotwork {

/// While it lives, Ctrl+C and other requests to end the program cancel some work first, so that it can clear
/// up. The program then ends as it was asked to, when this does. There is at most one at a time.
class Interruption {
public:
    explicit Interruption(Progress& progress);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

private:
    std::vector<std::pair<int, void (*)(int)>> m_oldHandlers;
};

} // namespace knotwork
