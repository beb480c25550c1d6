#include "ui/shell/LoadCommands.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/results/DropTest.h"
#include "core/scene/SceneEdits.h"
#include "ui/shell/Dialogs.h"
#include "ui/workbench/LongWork.h"
#include "ui/workbench/WrappingLabel.h"

#include <QLineEdit>

namespace knotwork {
namespace {

/// The two coordinates that are not up, in the scene's axes.
Parameters spotRows(glm::dvec3& shown, bool zUp)
{
    const auto row = [](const QString& axis, double& field) {
        return Parameter{.key = axis,
                         .field = &field,
                         .label = Text::tr("Spot, %1").arg(axis),
                         .help = Text::tr("Where it falls, seen from above. Selected knots set this."),
                         .range = {-limits::coordinate, limits::coordinate},
                         .unit = "m"};
    };
    return {row("x", shown.x), zUp ? row("y", shown.y) : row("z", shown.z)};
}

} // namespace

void addLoad(QWidget* window, Workbench& workbench, const std::optional<QString>& loadCase)
{
    const KnotSelection selection = workbench.knotSelection();
    const DrawingFrame axes = workbench.scene().axes();
    enum class Kind : std::uint8_t { Mass, Force } kind = Kind::Mass;
    double mass = 75;
    glm::dvec3 force = axes.fromWorld({0, -100, 0});
    QString name;
    auto* field = new QLineEdit;
    field->setMaxLength(limits::nameLength);
    field->setPlaceholderText(Text::tr("Name"));
    field->setAccessibleName(Text::tr("Name"));
    QObject::connect(field, &QLineEdit::textChanged, [&](const QString& text) { name = text.trimmed(); });
    field->setText(Text::tr("load"));
    field->selectAll();
    const auto table = [&] {
        return Parameters{
            {.key = "kind",
             .field = Choice(&kind, {{"mass", Text::tr("Mass")}, {"force", Text::tr("Force")}}),
             .label = Text::tr("Kind"),
             .help =
                 Text::tr("A mass has weight and inertia. A force stays the same however the knot moves.")},
            kind == Kind::Mass ? massRow(mass) : forceRow(force)};
    };
    if (!askFor(window, Text::tr("Add Load"), table, field))
        return;
    workbench.edit(Text::tr("Add Load"), [&](Scene& scene) {
        Object& net = *scene.find(selection.net);
        Net& body = *net.as<Net>();
        const auto swapLoads = [&] { // a case's loads are edited as the net's own are
            if (loadCase)
                std::swap(body.loads, body.cases[*loadCase].onKnots);
        };
        swapLoads();
        std::vector<Knot> named = *selection.knots; // where its name must be free
        for (const KnotLoad& other : loadCase ? body.loads : std::vector<KnotLoad>())
            named.push_back(other.knot);
        KnotLoad each{.name = freeLoadName(body, sortedSet(named), name.isEmpty() ? Text::tr("load") : name)};
        if (kind == Kind::Mass)
            each.mass = mass / static_cast<double>(selection.knots->size());
        else
            each.force = axes.toWorld(force);
        if (each.mass > 0 || each.force != glm::dvec3(0))
            setLoad(net, *selection.knots, each);
        swapLoads();
    });
}

bool runDropTest(QWidget* window, Workbench& workbench)
{
    workbench.runner().setRunning(false);
    const Scene shown = workbench.settler().sceneToSolve();
    Drop drop = workbench.lastDrop()
                    ? workbench.lastDrop()->drop
                    : Drop{.spot = usualSpot(shown), .anchorRating = shown.checks.anchorRating};
    Bounds selected;
    for (const Knot knot : *workbench.knotSelection().knots)
        selected.include(knotPosition(*shown.find(workbench.knotSelection().net), knot));
    glm::dvec3 spot =
        glm::round(1000.0 * shown.axes().fromWorld(selected.isEmpty() ? *drop.spot : selected.centre())) /
            1000.0 +
        0.0;
    const auto table = [&] {
        Parameters rows = parametersOf(drop);
        const Parameters place = spotRows(spot, shown.axes().zUp);
        rows.insert(rows.end() - 1, place.begin(), place.end());
        return rows;
    };
    if (!askFor(window, Text::tr("Drop Test"), table, new WrappingLabel(dropLimits())))
        return false;
    drop.spot = shown.axes().toWorld(spot);

    std::shared_ptr<const DropResult> result;
    if (!runLongWork(window, Text::tr("Simulating…"), Cancellable::Yes, [&](Progress& progress) {
            result = std::make_shared<const DropResult>(dropTest(shown, drop, progress));
        }))
        return false;
    if (!workbench.edit(Text::tr("Drop Test"), [&](Scene& scene) {
            scene.world = result->scene.world;
            scene.frame = 0;
            scene.objects = result->scene.objects;
        }))
        return false;
    workbench.tell(
        "drop",
        result->scene.world == shown.world
            ? QStringList()
            : QStringList{Text::tr(
                  "For the test, damping is now 0 and stepping faithful. Undo brings your settings back.")});
    workbench.showDrop(result);
    workbench.fitView();
    return true;
}

} // namespace knotwork
