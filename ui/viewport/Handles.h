#pragma once

#include "ui/render/Renderer.h"

namespace knotwork {

class Workbench;

/// One of the grips with which the Place tool moves, turns and scales the selected object.
struct Handle {
    enum class Kind : std::uint8_t { Move, Turn, Scale };

    Kind kind;
    glm::dvec3 centre;
    glm::dvec3 axis; ///< as long as the handles are large
    Strokes strokes;
};

/// None unless the tool is in use on a visible object. They keep their size on the screen.
std::vector<Handle> handlesOf(Workbench& workbench);

} // namespace knotwork
