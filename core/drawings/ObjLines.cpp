#include "core/base/Encodings.h"
#include "core/drawings/Drawing.h"
#include "core/drawings/ObjFile.h"
#include "core/drawings/Statement.h"

#include <QHash>

namespace knotwork {
namespace {

/// A `curv`, with the statements round it.
struct ObjCurve {
    bool isBezier = false;
    bool isKnown = false;
    int degree = 0;
    double from = 0;
    double to = 0;
    std::vector<std::int32_t> frame;
    std::vector<double> knots;

    [[nodiscard]] std::optional<Curve> curve(const ObjFile& file) const
    {
        std::vector<glm::dvec4> points;
        for (const std::int32_t point : frame) {
            const bool hasWeight = !file.extras.empty() && std::isnan(file.extras[point].x);
            points.emplace_back(file.positions[point], hasWeight ? file.extras[point].y : 1);
        }
        std::vector<double> spelt = knots;
        if (isBezier && !knots.empty() && degree < std::ssize(frame)) {
            spelt = {knots.front()};
            for (const double knot : knots)
                spelt.insert(spelt.end(), degree, knot);
            spelt.push_back(knots.back());
        }
        std::optional<Curve> whole =
            isKnown ? nurbs(degree, std::move(points), std::move(spelt)) : std::nullopt;
        if (!whole)
            return whole;
        std::vector<double>& steps = whole->steps;
        const auto [low, high] = std::minmax(from, to);
        const std::array ends{std::max(low, steps.front()), std::min(high, steps.back())};
        std::erase_if(steps, [&](double step) { return step <= ends[0] || step >= ends[1]; });
        steps.insert(steps.begin(), ends[0]);
        steps.push_back(ends[1]);
        return ends[0] < ends[1] ? whole : std::nullopt;
    }
};

class ObjLineReader {
public:
    ObjLineReader(const ObjFile& file, const QString& encoding)
        : m_file(file), m_encoding(encoding), m_used(file.positions.size())
    {
    }

    Drawing read(const Progress& progress) &&
    {
        for (const ObjFile::Run& run : m_file.runs) {
            auto corner = run.corners.begin();
            for (const std::uint32_t size : run.sizes) {
                progress.throwIfCancelled();
                addElement(run, {std::exchange(corner, corner + size), size});
            }
        }
        for (const ObjFile::FreeForm& form : m_file.freeForms)
            addFreeForm(form);
        countPoints();
        if (const std::optional<Phrase> note = m_file.oddLinesNote())
            m_drawing.omissions.push_back(*note);
        if (m_leftOut > 0)
            m_drawing.omissions.push_back(
                {QT_TRANSLATE_NOOP("Text", "Curves and curved surfaces left out: %1"), m_leftOut});
        return std::move(m_drawing);
    }

private:
    Drawing::LayerNumber layerOf(const ObjFile::Run& run)
    {
        if (!m_layers.contains(*run.group)) {
            m_layers.insert(*run.group, m_drawing.layers.size());
            m_drawing.layers.push_back(
                {m_encoding.isEmpty() ? QString::fromUtf8(*run.group) : decodedText(*run.group, m_encoding)});
        }
        return m_layers.value(*run.group);
    }

    void addElement(const ObjFile::Run& run, std::span<const ObjFile::Corner> corners)
    {
        std::vector<glm::dvec3> points;
        points.reserve(corners.size() + 1);
        for (const ObjFile::Corner& corner : corners) {
            m_used[corner.x] = true;
            if (std::isnan(points.emplace_back(m_file.positions[corner.x]).x))
                return;
        }
        if (run.element == ObjFile::Element::Points) {
            for (const glm::dvec3& point : points)
                m_drawing.marks.push_back({{{}, point}, layerOf(run)});
        } else if (run.element == ObjFile::Element::Face) {
            points.push_back(points.front());
            m_drawing.lines.push_back({std::move(points), layerOf(run), Drawing::Role::Edges});
        } else {
            m_drawing.lines.push_back({std::move(points), layerOf(run),
                                       corners.size() > 2 ? Drawing::Role::Rope : Drawing::Role::Line});
        }
    }

    void addFreeForm(const ObjFile::FreeForm& form)
    {
        Statement statement({form.line.begin(), form.line.end()});
        if (statement.keyword == "cstype") {
            m_curve.isBezier = statement.rest().endsWith("bezier");
            m_curve.isKnown = m_curve.isBezier || statement.rest().endsWith("bspline");
        } else if (statement.keyword == "deg") {
            m_curve.degree = QByteArrayView(statement.word()).toUShort();
        } else if (statement.keyword == "curv") {
            ++m_leftOut; // until it has been drawn
            m_curve.from = statement.number().value_or(0);
            m_curve.to = statement.number().value_or(0);
            m_curve.frame.clear();
            while (statement.hasMore()) {
                const auto point = ObjFile::indexOf(statement.index(), form.positionsBefore, m_used.size());
                if (!point) {
                    m_curve.frame.clear();
                    return;
                }
                m_used[m_curve.frame.emplace_back(*point)] = true;
            }
        } else if (statement.keyword == "parm") {
            statement.word();
            for (m_curve.knots.clear(); const std::optional<double> knot = statement.number();)
                m_curve.knots.push_back(*knot);
        } else if (statement.keyword == "surf") {
            ++m_leftOut;
        } else if (const std::optional<Curve> curve = m_curve.curve(m_file)) {
            m_drawing.lines.push_back({{curve->start(), curve->end()},
                                       layerOf(m_file.runs[form.run]),
                                       Drawing::Role::Rope,
                                       {{0, *curve}}});
            m_curve.frame.clear();
            --m_leftOut;
        }
    }

    void countPoints()
    {
        std::vector<std::array<double, 3>> used;
        for (std::size_t i = 0; i < m_used.size(); ++i)
            if (const glm::dvec3& point = m_file.positions[i]; m_used[i] && !std::isnan(point.x))
                used.push_back({point.x, point.y, point.z});
        std::ranges::sort(used);
        m_drawing.repeatedPoints = std::ranges::unique(used).size();
        m_drawing.lonePoints = std::count(m_used.begin(), m_used.end(), false);
    }

    const ObjFile& m_file;
    const QString& m_encoding;
    std::vector<bool> m_used;
    QHash<QByteArray, Drawing::LayerNumber> m_layers;
    ObjCurve m_curve;
    std::size_t m_leftOut = 0;
    Drawing m_drawing;
};

} // namespace

Drawing readObjLines(const QByteArray& bytes, const QString& encoding, const Progress& progress)
{
    const ObjFile file(bytes, progress);
    return ObjLineReader(file, encoding).read(progress);
}

} // namespace knotwork
