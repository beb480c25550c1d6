#include "core/paper/Inputs.h"

#include "core/base/Figures.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/io/SceneWriter.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/TieEdits.h"

#include <QFileInfo>
#include <set>

namespace knotwork {
namespace {

constexpr int inputDigits = 6;
constexpr std::int64_t mostKnotsSent = 200'000;
constexpr qsizetype mostListed = 60;
constexpr qsizetype mostKnotsListed = 8; ///< of one load; the attached design has them all

QString inputFigure(double value)
{
    return formatFigure(std::abs(value) < 1e-9 ? 0 : value,
                        std::abs(value) < 1000 ? inputDigits : 2 * inputDigits - 2);
}

QString inputVector(const glm::dvec3& vector)
{
    return inputFigure(vector.x) + " / " + inputFigure(vector.y) + " / " + inputFigure(vector.z);
}

QString shortList(QStringList items, const QString& between, qsizetype most = mostListed)
{
    const qsizetype count = items.size();
    items.resize(std::min(count, most));
    return items.join(between) +
           (count > most ? between + Text::tr("and %L1 more").arg(count - most) : QString());
}

/// The rows of the panels in words, so that a new parameter reaches the report by itself.
class InputWriter {
public:
    InputWriter(Flow& flow, const Scene& scene, const Results& overall)
        : m_flow(flow), m_scene(scene), m_axes(scene.axes()), m_overall(overall)
    {
    }

    void addWorld()
    {
        World world = m_scene.world;
        Parameters rows = parametersOf(world);
        const QStringList atRest{"gravity", "air", "wind", "floor", "friction"};
        std::erase_if(rows, [&](const Parameter& row) { return !atRest.contains(row.key); });
        m_flow.entry(Text::tr("World"), wordsFor(rows));
    }

    void addObject(Object object)
    {
        QString words = wordsFor(parametersOf(object));
        if (const Model* model = object.as<Model>())
            words.prepend(QFileInfo(model->source.path).fileName() + "; ");
        const Net* net = object.as<Net>();
        if (net)
            words.prepend(Text::tr("Knots: %L1; threads: %L2; cut: %L3")
                              .arg(net->shape.knotCount())
                              .arg(net->shape.threadCount())
                              .arg(net->cuts.size()) +
                          "; ");
        m_flow.entry(object.name, words);
        if (!net)
            return;
        for (ThreadGroup group : net->isPhysical() ? net->groups : std::vector<ThreadGroup>())
            if (group.ownRope)
                m_flow.entry(group.name, Text::tr("Threads: %L1").arg(group.threads.size()) + "; " +
                                             wordsFor(parametersOf(group)));
        addSupports(object);
        if (!net->loads.empty())
            m_flow.entry(caseLabel({}), wordsFor(net->loads, object).join("; "));
    }

    void addCase(LoadCase loadCase, const CaseResult& result)
    {
        QStringList parts;
        if (loadCase.wind)
            parts << wordsFor({windRow(*loadCase.wind)});
        for (const Object& object : m_scene.objects) {
            const Net* net = object.as<Net>();
            if (!net || !net->cases.contains(loadCase.name))
                continue;
            CaseLoads loads = net->cases.at(loadCase.name);
            QStringList own = wordsFor(loads.onKnots, object);
            if (loads.snow || loads.roving)
                own << wordsFor(parametersOf(loads));
            if (loads.roving)
                own << (loads.over.isEmpty() ? QString() : Text::tr("Over") + ": " + loads.over + "; ") +
                           Text::tr("Places tried: %L1").arg(result.placesTried);
            parts << (m_overall.settlement.nets.size() > 1 ? object.name + ": " : QString()) + own.join("; ");
        }
        if (loadCase.drop)
            parts << Text::tr("Drop Test") + ": " + wordsFor(ballParameters(*loadCase.drop)) + "; " +
                         (loadCase.drop->spot ? inputVector(m_axes.fromWorld(*loadCase.drop->spot)) + " m"
                                              : Text::tr("in the middle"));
        m_flow.entry(Text::tr("Case") + ": " + loadCase.name, parts.join("; "));
    }

private:
    [[nodiscard]] QString wordsFor(const Parameters& rows) const
    {
        QStringList parts;
        for (const Parameter& row : rows) {
            const QString value = std::visit(
                Overloaded{[](bool isOn) { return isOn ? Text::tr("yes") : Text::tr("no"); },
                           [&](double number) {
                               return inputFigure(number * row.shown.perFileUnit) + ' ' + row.shown.name;
                           },
                           [&](const glm::dvec3& vector) {
                               return inputVector(row.key == "size" ? glm::abs(m_axes.fromWorld(vector))
                                                                    : m_axes.fromWorld(vector)) +
                                      ' ' + row.unit;
                           },
                           [&](const QString& text) {
                               const auto* choice = std::get_if<Choice>(&row.field);
                               return choice ? choice->options[choice->index].label : text;
                           },
                           [](const auto&) { return QString(); }},
                row.value());
            const bool matters = row.appears != Appears::InFileOnly && row.appears != Appears::Greyed &&
                                 row.section != Section::Look && row.key != "ownRope" &&
                                 !row.key.startsWith("picture.");
            if (matters && !value.isEmpty())
                parts << row.label + ": " + value.trimmed();
        }
        return parts.join("; ");
    }

    /// Loads of one name and size stand together.
    [[nodiscard]] QStringList wordsFor(std::span<const KnotLoad> loads, const Object& object) const
    {
        std::vector<std::pair<KnotLoad, std::vector<Knot>>> kinds;
        for (KnotLoad load : loads) {
            const Knot knot = std::exchange(load.knot, 0);
            if (kinds.empty() || kinds.back().first != load)
                kinds.push_back({load, {}});
            kinds.back().second.push_back(knot);
        }
        const Shape& shape = object.as<Net>()->shape;
        QStringList parts;
        for (const auto& [load, knots] : kinds) {
            glm::dvec3 middle = object.position + shape.origin();
            QStringList numbers;
            for (const Knot knot : knots) {
                middle += shape.builtPosition(knot) / static_cast<double>(knots.size());
                numbers << QString::number(knot);
            }
            const QString each = knots.size() > 1 ? QString("%L1 × ").arg(knots.size()) : QString();
            QString size = each + inputVector(m_axes.fromWorld(load.force)) + " N";
            if (load.mass > 0) // a name makes them one thing
                size = (load.name.isEmpty() ? each + inputFigure(load.mass)
                                            : inputFigure(load.mass * static_cast<double>(knots.size()))) +
                       " kg";
            parts << (load.name.isEmpty() ? QString() : load.name + ": ") +
                         (knots.size() == 1 ? Text::tr("%1 at %2, on knot %3")
                                            : Text::tr("%1 at %2, on knots %3"))
                             .arg(size, formatPlace(middle, m_overall, Units::Metres) + " m",
                                  shortList(numbers, ", ", mostKnotsListed));
        }
        return parts.isEmpty() ? parts : QStringList{shortList(parts, "; ")};
    }

    void addSupports(const Object& object)
    {
        const Net& net = *object.as<Net>();
        QStringList parts;
        for (const Pin& pin : net.listedPins) {
            for (const glm::dvec3& way : pin.slides)
                parts << Text::tr("The pin at knot %1 slides along %2")
                             .arg(pin.knot)
                             .arg(inputVector(m_axes.fromWorld(way)));
            if (pin.on)
                parts << Text::tr("The pin at knot %1 is tied to %2")
                             .arg(pin.knot)
                             .arg(m_scene.find(pin.on->object)->name);
        }
        for (const Seam& seam : net.seams)
            parts << Text::tr("The edge from knot %1 to %2 is sewn to that from %3 to %4 of %5")
                         .arg(seam.edge.first)
                         .arg(seam.edge.last)
                         .arg(seam.to.first)
                         .arg(seam.to.last)
                         .arg(m_scene.find(seam.on)->name);
        std::map<double, int> rings;
        for (const Ring& ring : net.rings)
            ++rings[ring.friction];
        for (const auto& [friction, count] : rings)
            parts << Text::tr("Rings: %L1, each with a friction of %2").arg(count).arg(inputFigure(friction));
        if (!parts.isEmpty())
            m_flow.entry(Text::tr("Rigging"), shortList(parts, "; "));
    }

    Flow& m_flow;
    const Scene& m_scene;
    DrawingFrame m_axes;
    const Results& m_overall;
};

} // namespace

void addInputs(Flow& flow, const Study& study, const Results& overall)
{
    flow.heading(Text::tr("Inputs"));
    InputWriter writer(flow, study.scene, overall);
    writer.addWorld();
    for (const Object& object : study.scene.objects)
        if (!object.as<Walk>())
            writer.addObject(object);
    for (const LoadCase& loadCase : study.scene.cases)
        if (const CaseResult* result = study.find(loadCase.name))
            writer.addCase(loadCase, *result);
    QString method = Text::tr("Solved by Knotwork %1.").arg(QCoreApplication::applicationVersion()) + ' ' +
                     study.atRest().verdict().join(' ');
    if (study.scene.knotCount() <= mostKnotsSent)
        method +=
            ' ' +
            Text::tr(
                "The design, with every knot but without models, is attached to this PDF as design.knotwork.");
    flow.entry(Text::tr("Method"), method);
}

QByteArray designFile(const Scene& scene)
{
    if (scene.knotCount() > mostKnotsSent)
        return {};
    Scene design = scene;
    resetPoses(design);
    const Scene whole = design;
    std::erase_if(design.objects,
                  [](const Object& object) { return object.as<Model>() || object.as<Walk>(); });
    keepTies(whole, design);
    for (Object& object : design.objects)
        if (Net* net = object.as<Net>())
            net->skin = {};
    return formatScene(design, {});
}

} // namespace knotwork
