#pragma once

#include "core/physics/contact/Collider.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// A scene's solids and models, where they stand. Many workers may ask it at once.
class Site {
public:
    struct Part {
        QString name;
        bool collides;
        Collider collider;
        Bounds bounds;

        /// To its surface.
        [[nodiscard]] double distanceTo(const glm::dvec3& point) const;
        /// Only a solid has an inside.
        [[nodiscard]] bool encloses(const glm::dvec3& point) const;
    };

    enum class Of : std::uint8_t { Colliders, AllThatIsFixed };

    Site(const Scene& scene, Of which);

    [[nodiscard]] std::span<const Part> parts() const { return m_parts; }
    /// To the nearest surface; infinite if there is none.
    [[nodiscard]] double distanceTo(const glm::dvec3& point) const;
    /// The names of models that have no faces, or could not be read.
    [[nodiscard]] const QStringList& faceless() const { return m_faceless; }
    /// Whether it would be the same for another scene.
    [[nodiscard]] bool fits(const Scene& scene) const { return m_objects == objectsIn(scene); }

private:
    [[nodiscard]] std::vector<Object> objectsIn(const Scene& scene) const;

    Of m_which;
    std::vector<Object> m_objects;
    std::vector<Part> m_parts;
    QStringList m_faceless;
};

} // namespace knotwork
