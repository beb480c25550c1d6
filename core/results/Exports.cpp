#include "core/results/Exports.h"
#include "core/drawings/DxfWriter.h"
#include "core/io/MeshWriters.h"
#include "core/results/Csv.h"

#include <QRegularExpression>

namespace knotwork {
namespace {

QByteArray cutList(const Results& results)
{
    QStringList rows{"label,net,group,length_m,cut_length_m,max_tension_N,breaking_load_N,knots,marks_m"};
    for (const Rope& rope : results.ropes) {
        QStringList knots;
        QStringList marks;
        for (std::size_t i = 0; i < rope.knots.size(); ++i) {
            knots << QString::number(rope.knots[i]);
            marks << plainNumber(rope.marks[i]);
        }
        rows << QStringList{rope.label,
                            textCell(rope.net->object.name),
                            textCell(rope.group),
                            plainNumber(rope.length),
                            plainNumber(rope.cutLength),
                            plainNumber(rope.tension),
                            plainNumber(rope.strength),
                            knots.join(' '),
                            marks.join(' ')}
                    .join(',');
    }
    return csvFile(rows);
}

QByteArray barList(const Results& results)
{
    QStringList rows{
        "label,net,group,material,length_m,tension_N,buckling_load_N,breaking_load_N,usage,knots"};
    for (const BarResult& bar : results.bars) {
        QStringList cells{bar.label, textCell(bar.net->object.name), textCell(bar.group),
                          textCell(bar.material)};
        for (const double number : {bar.length, bar.tension, bar.buckling, bar.strength, bar.usage})
            cells << plainNumber(number);
        QStringList knots;
        for (const Knot knot : bar.knots)
            knots << QString::number(knot);
        rows << (cells << knots.join(' ')).join(',');
    }
    return csvFile(rows);
}

QByteArray anchorForces(const Results& results)
{
    QStringList rows{"label,net,knot,up_axis,x_m,y_m,z_m,force_x_N,force_y_N,force_z_N,force_N"};
    for (const AnchorResult& anchor : results.anchors) {
        const DrawingFrame axes{1,
                                anchor.net->net().shape.drawingFrame().value_or(DrawingFrame{1, false}).zUp};
        QStringList cells{textCell(anchor.label), textCell(anchor.net->object.name),
                          QString::number(anchor.knot), axes.zUp ? "z" : "y"};
        for (const glm::dvec3& vector : {axes.fromWorld(anchor.position), axes.fromWorld(anchor.force)})
            cells << plainNumber(vector.x) << plainNumber(vector.y) << plainNumber(vector.z);
        rows << (cells << plainNumber(glm::length(anchor.force))).join(',');
    }
    return csvFile(rows);
}

/// Each rope and bar, and each thread of a fabric, in the frame given.
std::vector<NamedPath> pathsOf(const Results& results, const DrawingFrame& frame, bool arch)
{
    std::vector<NamedPath> paths;
    for (const SettledNet& net : results.settlement.nets) {
        double top = -INFINITY;
        for (const Load& anchor : net.rest.anchors)
            top = std::max(top, net.position(anchor.knot).y);
        const auto line = [&](QString layer, std::span<const Knot> knots) {
            std::vector<glm::dvec3> points;
            for (const Knot knot : knots) {
                const glm::dvec3 p = net.position(knot);
                points.push_back(
                    frame.fromWorld({p.x, arch && std::isfinite(top) ? 2 * top - p.y : p.y, p.z}));
            }
            paths.push_back(
                {layer.replace(QRegularExpression(R"([<>/\\":;?*|=`,#\x00-\x1f])"), "_"), points});
        };
        for (const Rope& rope : results.ropes)
            if (rope.net == &net)
                line(rope.group.isEmpty() ? net.object.name : rope.group, rope.way);
        for (const BarResult& bar : results.bars)
            if (bar.net == &net)
                line(bar.group, bar.knots);
        if (net.net().material.kind == MaterialKind::Fabric)
            for (const ThreadNumber thread : net.topology->intactThreads(net.severed))
                line(net.object.name, std::array{net.threads[thread].ends.a, net.threads[thread].ends.b});
    }
    return paths;
}

QByteArray linesFile(const Results& results, ExportKind kind, bool arch)
{
    const DrawingFrame frame = results.drawingFrame(kind == ExportKind::Dxf);
    const std::vector<NamedPath> paths = pathsOf(results, frame, arch);
    return kind == ExportKind::Dxf ? writeDxf(paths, frame.metresPerUnit) : writeObjPaths(paths);
}

} // namespace

std::optional<ExportKind> exportKindOf(const QString& path)
{
    for (const auto& [ending, kind] : {std::pair{".anchors.csv", ExportKind::Anchors},
                                       {".bars.csv", ExportKind::Bars},
                                       {".csv", ExportKind::CutList},
                                       {".dxf", ExportKind::Dxf},
                                       {".obj", ExportKind::Obj}})
        if (path.endsWith(ending, Qt::CaseInsensitive))
            return kind;
    return std::nullopt;
}

OutputFile exportResults(const Results& results, const QString& path, const ExportOptions& options)
{
    switch (exportKindOf(path).value()) {
    case ExportKind::CutList:
        return {path, cutList(results)};
    case ExportKind::Bars:
        return {path, barList(results)};
    case ExportKind::Anchors:
        return {path, anchorForces(results)};
    case ExportKind::Dxf:
        return {path, linesFile(results, ExportKind::Dxf, options.arch)};
    case ExportKind::Obj:
        break;
    }
    return {path, linesFile(results, ExportKind::Obj, options.arch)};
}

} // namespace knotwork
