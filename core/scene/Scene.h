#pragma once

#include "core/scene/Checks.h"
#include "core/scene/LoadCase.h"
#include "core/scene/Model.h"
#include "core/scene/Net.h"
#include "core/scene/Solid.h"
#include "core/scene/Walk.h"
#include "core/scene/World.h"
#include "core/stereo/View.h"

#include <algorithm>

namespace knotwork {

using Body = std::variant<Net, Model, Walk, Solid>;

/// The names of the kinds of object, in the order of Body.
std::vector<Option> objectTypes();
Body defaultBody(std::size_t type);

struct Object {
    ObjectId id = newObjectId();
    QString name;
    bool visible = true;
    glm::dvec3 position{0}; // m
    Body body;

    template <class Kind>
    Kind* as()
    {
        return std::get_if<Kind>(&body);
    }
    template <class Kind>
    [[nodiscard]] const Kind* as() const
    {
        return std::get_if<Kind>(&body);
    }
    /// A model's file or a net's picture; null for anything else.
    [[nodiscard]] const Asset* asset() const
    {
        const auto* net = as<Net>();
        return net && net->skin.isSet() ? static_cast<const Asset*>(&net->skin) : as<Model>();
    }
    Asset* asset() { return const_cast<Asset*>(std::as_const(*this).asset()); }
    /// Null unless it is a model or a solid.
    [[nodiscard]] const Matter* matter() const
    {
        return as<Model>() ? &as<Model>()->matter : (as<Solid>() ? &as<Solid>()->matter : nullptr);
    }
    Matter* matter() { return const_cast<Matter*>(std::as_const(*this).matter()); }
    [[nodiscard]] bool isBody() const { return matter() && matter()->mass; }
    /// A body whose model could not be read stays where it is.
    [[nodiscard]] bool isFree() const
    {
        return isBody() && (!asset() || (asset()->data && asset()->data->triangleCount() > 0));
    }
    [[nodiscard]] bool isCollider() const
    {
        return isBody() || (as<Model>() ? as<Model>()->collider : as<Solid>() && as<Solid>()->collider);
    }
    /// Of a model or a solid: from its own coordinates to the world's, where it starts.
    [[nodiscard]] glm::dmat4 startTransform() const
    {
        return as<Model>() ? as<Model>()->transform(position) : placedAt(position, as<Solid>()->angles);
    }
    /// The same in this pose, if there is one.
    [[nodiscard]] glm::dmat4 transformIn(const std::optional<BodyPose>& pose) const;
    [[nodiscard]] glm::dmat4 transform() const { return transformIn(matter()->pose); }
    /// Where `position` has got to in this pose.
    [[nodiscard]] glm::dvec3 positionIn(const BodyPose& pose) const
    {
        return transformIn(pose) * (glm::inverse(startTransform()) * glm::dvec4(position, 1));
    }
    /// What a net lies on stays solid, so that the net's own wire and knots can be read.
    [[nodiscard]] Style styleIn(const View& view) const
    {
        return as<Solid>() || isCollider() ? Style::Surface : view.style;
    }
    [[nodiscard]] Option type() const { return objectTypes()[body.index()]; }

    bool operator==(const Object&) const = default;
};

Parameters parametersOf(Object& object);
/// The figures that it keeps for choices other than the present ones.
Parameters unusedParameters(Object& object);

/// One material of a model, or of what a net wears.
struct MaterialOf {
    ObjectId object;
    int material;

    bool operator==(const MaterialOf&) const = default;
};

/// A value: copies are cheap, and an edit makes a new one.
struct Scene {
    World world;
    View view;
    std::int64_t frame = 0; ///< how many have been simulated
    std::vector<Object> objects;
    std::vector<LoadCase> cases;
    Checks checks;
    Project project;

    /// The 20 x 20 sheet that the program starts with.
    static Scene startUp();

    Object* find(ObjectId id) { return const_cast<Object*>(std::as_const(*this).find(id)); }
    [[nodiscard]] const Object* find(ObjectId id) const
    {
        const auto found = std::ranges::find(objects, id, &Object::id);
        return found == objects.end() ? nullptr : &*found;
    }
    template <class Kind>
    [[nodiscard]] bool has() const
    {
        return std::ranges::any_of(objects,
                                   [](const Object& object) { return object.as<Kind>() != nullptr; });
    }
    [[nodiscard]] std::int64_t knotCount() const;
    [[nodiscard]] bool hasPhysicalNets() const;
    [[nodiscard]] bool hasBodies() const { return std::ranges::any_of(objects, &Object::isBody); }
    /// Those in which people read and type coordinates: of the first net that came from a file. In metres.
    [[nodiscard]] DrawingFrame axes() const;
    [[nodiscard]] bool hasContacts() const;

    /// Checks what no single parameter can: names, pins and totals. Throws an Error that names the place.
    void validate() const;

    bool operator==(const Scene&) const = default;
};

} // namespace knotwork
