#include "ui/panels/RiggingRows.h"

#include "core/base/Limits.h"
#include "core/scene/NetEdits.h"
#include "core/scene/RigEdits.h"

namespace knotwork {

RiggingRows::RiggingRows(const Net& net, std::span<const Knot> knots)
    : m_knots(knots),
      m_canSlide(!pinnedAmong(net, knots).empty()),
      m_canRide(net.material.kind == MaterialKind::Cord)
{
    const auto isChosen = [&](Knot knot) { return std::ranges::binary_search(knots, knot); };
    if (const auto pin = std::ranges::find_if(net.listedPins, isChosen, &Pin::knot);
        pin != net.listedPins.end()) {
        m_canSlide = !pin->on;
        m_rail = static_cast<Rail>(pin->slides.size());
        if (m_rail != Rail::None)
            m_axis = m_rail == Rail::Line ? pin->slides[0] : glm::cross(pin->slides[0], pin->slides[1]) + 0.0;
    }
    if (const auto ring = std::ranges::find_if(net.rings, isChosen, &Ring::knot); ring != net.rings.end()) {
        m_isRing = true;
        m_friction = ring->friction;
    }
}

Parameters RiggingRows::table()
{
    Parameters rows;
    if (m_canSlide)
        rows.push_back(
            {.key = "slides",
             .field = Choice(&m_rail, {{"none", Text::tr("No")},
                                       {"line", Text::tr("On a line")},
                                       {"plane", Text::tr("In a plane")}}),
             .label = Text::tr("Slides"),
             .help = Text::tr("The pin moves freely along a rail, or in a plane."),
             .then = [this] { m_axis = m_rail == Rail::Line ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0); }});
    if (m_canSlide && m_rail != Rail::None)
        rows.push_back(
            {.key = "slidesAxis",
             .field = &m_axis,
             .label = m_rail == Rail::Line ? Text::tr("Along") : Text::tr("Plane faces"),
             .help = Text::tr("The direction of the rail, or the one at right angles to the plane."),
             .range = {-limits::coordinate, limits::coordinate}});
    if (m_canRide)
        rows.push_back(
            {.key = "ring",
             .field = &m_isRing,
             .label = Text::tr("Ring"),
             .help = Text::tr(
                 "The rope that runs through the knot slides through it, as through a pulley. A knot at a rope's end rides along the nearest other rope.")});
    if (m_canRide && m_isRing)
        rows.push_back(frictionRow(m_friction));
    return rows;
}

std::vector<glm::dvec3> RiggingRows::directions() const
{
    if (m_rail != Rail::Plane)
        return m_rail == Rail::Line ? std::vector{m_axis} : std::vector<glm::dvec3>();
    // Their cross product is the axis as it was typed.
    const glm::dvec3 first = glm::normalize(glm::cross(
        m_axis, std::abs(m_axis.z) < glm::length(m_axis) / 2 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0)));
    return {first + 0.0, glm::cross(m_axis, first) + 0.0};
}

bool RiggingRows::apply(Object& net, const QString& key, const Value& value)
{
    if (!key.startsWith("slides") && !key.startsWith("ring"))
        return false;
    setParameter(table(), key, value);
    std::vector<Ring>& rings = net.as<Net>()->rings;
    const auto isChosen = [&](const Ring& ring) { return std::ranges::binary_search(m_knots, ring.knot); };
    if (key.startsWith("slides"))
        setSlides(net, pinnedAmong(*net.as<Net>(), m_knots), directions());
    else if (key == "ring" && m_isRing)
        makeRings(net, m_knots);
    else if (key == "ring")
        tieRings(net, m_knots);
    else
        for (Ring& ring : rings)
            ring.friction = isChosen(ring) ? m_friction : ring.friction;
    return true;
}

} // namespace knotwork
