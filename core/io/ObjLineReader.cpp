#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/io/Drawing.h"

#include <set>
#include <sstream>
#include <tiny_obj_loader.h>

namespace knotwork {

Drawing readObjLines(const QString& text, const Progress& progress)
{
    std::istringstream stream(text.toStdString());
    tinyobj::attrib_t attributes;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&attributes, &shapes, &materials, &warnings, &errors, &stream, nullptr,
                          /*triangulate=*/false))
        throw Error(QString::fromStdString(errors).trimmed());

    Drawing drawing;
    std::vector<bool> used(attributes.vertices.size() / 3);
    const auto pointAt = [&](std::size_t i) {
        return std::array{attributes.vertices[3 * i], attributes.vertices[3 * i + 1],
                          attributes.vertices[3 * i + 2]};
    };
    const auto addLines = [&](const QString& layer, const std::vector<tinyobj::index_t>& indices,
                              const auto& counts, bool areFaces) {
        auto next = indices.begin();
        for (const auto count : counts) {
            progress.throwIfCancelled();
            Drawing::Line& line =
                drawing.lines.emplace_back(Drawing::Line{.layer = layer, .isRope = !areFaces && count > 2});
            for (const tinyobj::index_t& index : std::span(std::exchange(next, next + count), count)) {
                if (index.vertex_index < 0 || index.vertex_index >= std::ssize(used))
                    throw Error(Text::tr("A line uses point %1, but the file has %2.")
                                    .arg(index.vertex_index + 1)
                                    .arg(used.size()));
                used[index.vertex_index] = true;
                const auto [x, y, z] = pointAt(index.vertex_index);
                line.points.emplace_back(x, y, z);
            }
            if (areFaces && count > 0)
                line.points.push_back(line.points.front());
        }
    };
    for (const tinyobj::shape_t& shape : shapes) {
        addLines(QString::fromStdString(shape.name), shape.lines.indices, shape.lines.num_line_vertices,
                 false);
        addLines(QString::fromStdString(shape.name), shape.mesh.indices, shape.mesh.num_face_vertices, true);
    }
    std::set<std::array<double, 3>> seen;
    for (std::size_t i = 0; i < used.size(); ++i) {
        progress.throwIfCancelled();
        drawing.lonePoints += used[i] ? 0 : 1;
        drawing.repeatedPoints += used[i] && !seen.insert(pointAt(i)).second ? 1 : 0;
    }
    return drawing;
}

} // namespace knotwork
