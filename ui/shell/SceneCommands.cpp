#include "ui/shell/SceneCommands.h"
#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/scene/Placement.h"
#include "core/scene/SceneEdits.h"
#include <QLocale>

namespace knotwork {

void addBeside(Workbench& workbench, const QString& label, Object object, const Bounds& own)
{
    const Bounds others = workbench.frame().boundsOf(workbench.scene());
    if (!others.isEmpty() && !own.isEmpty())
        moveObject(object,
                   object.position + glm::dvec3(others.max.x - own.min.x + 0.15 * own.size().x, 0, 0));
    workbench.add(label, object);
}

void replaceNet(Workbench& workbench, ShapeKind kind, const QString& label)
{
    const Object* selected = workbench.selected();
    const ObjectId old = selected && selected->as<Net>() ? selected->id : ObjectId{};
    Object fresh = freshNet(kind);
    workbench.runner().setRunning(false);
    workbench.edit(label, [&](Scene& scene) {
        const auto net = std::ranges::find_if(scene.objects, [&](const Object& object) {
            return old == ObjectId{} ? object.as<Net>() != nullptr : object.id == old;
        });
        if (net == scene.objects.end()) {
            addObject(scene, fresh);
        } else {
            fresh.name = net->name;
            *net = fresh;
        }
    });
    workbench.select(fresh.id);
    workbench.frameNewNet();
}

void addNet(Workbench& workbench, ShapeKind kind, MaterialKind material)
{
    Object net = freshNet(kind);
    Net& body = *net.as<Net>();
    body.material = {.kind = material};
    if (material == MaterialKind::Cord)
        body.slack = 0.1;
    if (material == MaterialKind::Fabric) {
        body.shape = {.columns = 49, .rows = 49, .spacing = 0.016};
        body.setPins({{0}, {48}});
    }
    addBeside(workbench, Text::tr("Add Net"), net, Bounds::of(net.as<Net>()->shape.builtPositions()));
    workbench.frameNewNet();
}

void addSolid(Workbench& workbench, SolidKind kind, const QString& name)
{
    const Bounds others = workbench.frame().boundsOf(workbench.scene());
    const double width = std::max(others.size().x, others.size().z);
    const double radius = width > 0 ? std::clamp(roundedTo(1, width / 4), 1e-5, 1e5) : 0.25;
    Solid solid{{kind, kind == SolidKind::Capsule ? radius / 4 : radius, 4 * radius, glm::dvec3(2 * radius)}};
    solid.angles.z = kind == SolidKind::Capsule ? 90 : 0;
    const glm::dvec3 under(others.centre().x, others.min.y - 1.5 * radius, others.centre().z);
    workbench.add(
        Text::tr("Add Solid"),
        {.name = name, .position = others.isEmpty() ? glm::dvec3(0) : limits::within(under), .body = solid});
    workbench.fitView();
}

void addBall(Workbench& workbench)
{
    constexpr double density = 80; // kg/m^3, as a football's
    const Bounds others = workbench.frame().boundsOf(workbench.scene());
    const double width = std::max(others.size().x, others.size().z);
    const double radius = width > 0 ? std::clamp(roundedTo(1, width / 10), 1e-3, 10.0) : 0.1;
    const double mass =
        std::max(roundedTo(2, density * 4 / 3 * glm::pi<double>() * radius * radius * radius), 1e-6);
    const glm::dvec3 above(others.centre().x, others.max.y + 4 * radius, others.centre().z);
    workbench.add(Text::tr("Add Solid"),
                  {.name = Text::tr("ball"),
                   .position = others.isEmpty() ? glm::dvec3(0) : limits::within(above),
                   .body = Solid{.shape = {.radius = radius}, .colour = {0xd9694f}, .matter = {mass}}});
    workbench.fitView();
}

void drapeSelected(Workbench& workbench)
{
    const ObjectId id = workbench.selected()->id;
    const Bounds bounds = workbench.frame().boundsOf(*workbench.selected());
    const Object cloth = clothOver(bounds);
    const bool isHuge = bounds.diagonal() > 15;
    const bool added = workbench.edit(Text::tr("Drape a Cloth Over This"), [&](Scene& scene) {
        setParameter(parametersOf(*scene.find(id)), "collider", true);
        scene.world.floor =
            std::min(scene.world.floor.value_or(INFINITY), workbench.frame().boundsOf(scene).min.y);
        addObject(scene, cloth);
    });
    if (!added)
        return;
    workbench.select(cloth.id);
    if (isHuge)
        workbench.noticeShown(
            {"models",
             Text::tr(
                 "This is %1 m across, so the cloth takes long to fall. If it is not, undo and set its unit.")
                 .arg(QLocale().toString(std::max(bounds.size().x, bounds.size().z), 'f', 0))});
    workbench.document().changeView([](View& view) { view.style = Style::Surface; });
    workbench.fitView();
    workbench.runner().setRunning(true);
}

void duplicateSelected(Workbench& workbench)
{
    Object copy = *workbench.document().shownScene().find(workbench.selected()->id);
    const Bounds bounds = workbench.frame().boundsOf(copy);
    const ObjectId original = std::exchange(copy.id, newObjectId());
    for (Pin& pin : copy.as<Net>() ? copy.as<Net>()->listedPins : std::span<Pin>()) {
        if (pin.on && pin.on->object == original)
            pin.on->object = copy.id;
        else
            pin.on.reset(); // or the copy would be pulled back onto the original
    }
    if (Net* net = copy.as<Net>()) {
        std::erase_if(net->seams, [&](const Seam& seam) { return seam.on != original; });
        for (Seam& seam : net->seams)
            seam.on = copy.id;
    }
    addBeside(workbench, Text::tr("Duplicate"), copy, bounds);
    workbench.fitView();
}

} // namespace knotwork
