#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/io/Drawing.h"

#include <dxflib/dl_creationadapter.h>
#include <dxflib/dl_dxf.h>
#include <sstream>

namespace knotwork {
namespace {

class LineCollector : public DL_CreationAdapter {
public:
    explicit LineCollector(const Progress& progress) : m_progress(progress) {}

    void processCodeValuePair(unsigned /*code*/, const std::string& /*value*/) override
    {
        m_progress.throwIfCancelled();
    }

    using DL_CreationAdapter::setVariableInt;

    void setVariableInt(const std::string& key, int value, int /*code*/) override
    {
        // By their numbers in $INSUNITS: inches, feet, miles, millimetres, and so on to decametres.
        constexpr std::array metres{0.0254,  0.3048, 1609.344, 1e-3, 1e-2, 1.0, 1e3, 2.54e-8,
                                    2.54e-5, 0.9144, 1e-10,    1e-9, 1e-6, 0.1, 10.0};
        if (key == "$INSUNITS" && value >= 1 && value <= std::ssize(metres))
            drawing.metresPerUnit = metres.at(value - 1);
    }

    void addBlock(const DL_BlockData& /*block*/) override { m_inBlock = true; }
    void endBlock() override { m_inBlock = false; }

    void addLine(const DL_LineData& line) override
    {
        if (isInModel())
            drawing.lines.push_back({{{line.x1, line.y1, line.z1}, {line.x2, line.y2, line.z2}}, layer()});
    }

    void addPolyline(const DL_PolylineData& polyline) override
    {
        constexpr int meshes = 16 | 64;
        m_collecting = isInModel() && (polyline.flags & meshes) == 0;
        if (!m_collecting) {
            skip();
            return;
        }
        drawing.lines.push_back({{}, layer(), true});
        m_closed = (polyline.flags & 1) != 0;
        // A flat polyline is drawn in a plane of its own, whose axes follow from its normal.
        const bool flat = (polyline.flags & 8) == 0;
        const double* given = getExtrusion()->getDirection();
        const glm::dvec3 z =
            flat ? glm::normalize(glm::dvec3(given[0], given[1], given[2])) : glm::dvec3(0, 0, 1);
        const glm::dvec3 x = glm::normalize(glm::cross(
            std::max(std::abs(z.x), std::abs(z.y)) < 1.0 / 64 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1),
            z));
        m_plane = {x, glm::cross(z, x), z};
        m_elevation = flat ? polyline.elevation : 0;
    }

    void addVertex(const DL_VertexData& vertex) override
    {
        if (!m_collecting)
            return;
        drawing.unsupported += vertex.bulge != 0 ? 1 : 0;
        std::vector<glm::dvec3>& points = drawing.lines.back().points;
        if (m_closed && !points.empty())
            points.pop_back();
        points.push_back(m_plane * glm::dvec3(vertex.x, vertex.y, vertex.z != 0 ? vertex.z : m_elevation));
        if (m_closed)
            points.push_back(points.front());
    }

    void addPoint(const DL_PointData& /*point*/) override { drawing.lonePoints += isInModel() ? 1 : 0; }
    void addArc(const DL_ArcData& /*arc*/) override { skip(); }
    void addCircle(const DL_CircleData& /*circle*/) override { skip(); }
    void addEllipse(const DL_EllipseData& /*ellipse*/) override { skip(); }
    void addSpline(const DL_SplineData& /*spline*/) override { skip(); }
    void addInsert(const DL_InsertData& /*insert*/) override { skip(); }

    Drawing drawing;

private:
    bool isInModel() { return !m_inBlock && !getAttributes().isInPaperSpace(); }
    QString layer() { return QString::fromStdString(getAttributes().getLayer()); }
    void skip() { drawing.unsupported += isInModel() ? 1 : 0; }

    const Progress& m_progress;
    bool m_inBlock = false;
    bool m_collecting = false;
    bool m_closed = false;
    glm::dmat3 m_plane{1};
    double m_elevation = 0;
};

} // namespace

Drawing readDxf(const QString& text, const Progress& progress)
{
    // A DXF is pairs of lines, so a stray line shifts everything after it. dxflib would read on regardless.
    const QList<QStringView> lines = QStringView(text).trimmed().split('\n');
    QByteArray tidy;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        progress.throwIfCancelled();
        tidy += lines[line].trimmed().toUtf8().left(1000) + '\n'; // dxflib loops for ever on 1,024
        bool isCode = false;
        std::ignore = lines[line].trimmed().toInt(&isCode);
        if (line % 2 == 0 && !isCode)
            throw Error(Text::tr("Line %1").arg(line + 1),
                        Text::tr("Expected a DXF group code. Save the drawing as ASCII DXF."));
    }
    if (!text.trimmed().endsWith("EOF"))
        throw Error(Text::tr("The drawing is cut short."));
    std::istringstream stream(tidy.toStdString());
    LineCollector collector(progress);
    DL_Dxf().in(stream, &collector);
    return collector.drawing;
}

} // namespace knotwork
