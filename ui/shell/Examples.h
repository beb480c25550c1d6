#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// A scene of resources/examples, which has a thumbnail beside it.
struct Example {
    QString name;
    QString title;
    QString description;

    [[nodiscard]] QString thumbnailPath() const { return ":/examples/" + name + ".png"; }
    /// With its models packed inside, but not yet imported.
    [[nodiscard]] Scene scene(Progress& progress) const;
};

std::vector<Example> examples();

} // namespace knotwork
