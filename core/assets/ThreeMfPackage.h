#pragma once

#include "core/assets/ImportBudget.h"
#include "core/assets/Material.h"

#include <QByteArray>
#include <map>
#include <memory>
#include <optional>

struct zip;

namespace knotwork {

/// One XML file of a 3MF. Its resources go by their ids.
struct ThreeMfPart {
    /// An object of this part or another, in its place.
    struct Use {
        QString path;
        int object;
        glm::dmat4 transform;
    };

    /// What a triangle's corners can be given: colours, or places in a texture.
    struct Group {
        std::vector<glm::vec4> colours; ///< linear
        std::vector<glm::vec2> uvs;     ///< v from the top
        int texture = 0;
        std::vector<int> layers;             ///< of a group that mixes others
        std::vector<std::vector<int>> mixes; ///< for each entry, one of each layer
    };

    struct Triangle {
        glm::uvec3 corners;
        int group;
        glm::ivec3 entries;
    };

    struct Object {
        std::vector<glm::dvec3> vertices;
        std::vector<Triangle> triangles;
        std::vector<Use> components;
    };

    double metresPerUnit = 0.001;
    std::map<int, Object> objects;
    std::map<int, Group> groups;
    std::map<int, Texture> textures;
    std::vector<Use> build;
    std::size_t beams = 0;
    std::size_t modifiers = 0; ///< volumes that only steer a slicer, and have been left out
};

/// The zip archive of a 3MF. Throws an ImportFailure.
class ThreeMfPackage {
public:
    /// `bytes` must outlive it.
    ThreeMfPackage(const QByteArray& bytes, ImportBudget& budget);

    [[nodiscard]] std::optional<QByteArray> file(const QString& path) const;
    [[nodiscard]] QString mainPath() const;
    const ThreeMfPart& part(const QString& path);
    /// Those that have been asked for.
    [[nodiscard]] const std::map<QString, ThreeMfPart>& parts() const { return m_parts; }

private:
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    ImportBudget& m_budget;
    std::map<QString, ThreeMfPart> m_parts;
};

} // namespace knotwork
