#include "core/geometry/ShapeChange.h"

#include "core/base/Sorted.h"

#include <cassert>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

/// The numbers below `count` that pass the test, which runs on several workers.
template <class Test>
std::vector<ThreadNumber> threadsWhere(std::size_t count, const Test& test)
{
    std::vector<std::uint8_t> passes(count);
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) { passes[i] = test(i) ? 1 : 0; });
    std::vector<ThreadNumber> numbers;
    for (ThreadNumber number = 0; number < count; ++number)
        if (passes[number] != 0)
            numbers.push_back(number);
    return numbers;
}

} // namespace

ShapeChange::ShapeChange(const Shape& from, const Shape& to)
    : m_from(from, to.isClosed()),
      m_to(to, from.isClosed()),
      m_sameNumbers(from.knotCount() == to.knotCount() &&
                    m_from.topology().threads == m_to.topology().threads)
{
}

Knot ShapeChange::knot(Knot old) const
{
    return m_sameNumbers ? old : m_to.nearest(m_to.like(m_from.at(old), m_from));
}

std::vector<ThreadNumber> ShapeChange::threadsAlong(const std::vector<ThreadNumber>& old) const
{
    if (m_sameNumbers)
        return old;
    std::vector<bool> isAmong(from().threads.size());
    std::vector<ThreadNumber> along;
    for (const ThreadNumber number : old) {
        isAmong[number] = true;
        if (const Thread& ends = from().threads[number]; !m_from.crossesSeam(ends))
            std::ranges::copy(m_to.way(knot(ends.a), knot(ends.b)), std::back_inserter(along));
    }

    std::vector<bool> enclosed(from().faces.size(), true);
    for (std::size_t face = 0; face < enclosed.size(); ++face)
        for (int i = 0; i < from().faces[face].size() && enclosed[face]; ++i)
            enclosed[face] = isAmong[m_from.adjacency().between(from().faces[face].side(i))];
    if (std::find(enclosed.begin(), enclosed.end(), true) != enclosed.end()) {
        const std::vector<bool> all(enclosed.size(), true);
        const auto isInside = [&](ThreadNumber number) {
            const Thread& ends = to().threads[number];
            const auto face = m_from.spotAt((oldPlace(ends.a) + oldPlace(ends.b)) / 2.0, all, {}).face;
            return face && enclosed[*face] && !m_to.crossesSeam(ends);
        };
        std::ranges::copy(threadsWhere(to().threads.size(), isInside), std::back_inserter(along));
    }
    return sortedSet(std::move(along));
}

std::vector<ThreadNumber> ShapeChange::threadsAcross(const std::vector<ThreadNumber>& severed) const
{
    if (m_sameNumbers || severed.empty())
        return severed;
    // Each new knot takes the side of the old knot nearest to it, so what was cut through stays cut through.
    return threadsWhere(to().threads.size(), [&](ThreadNumber number) {
        const Thread& ends = to().threads[number];
        return !m_to.crossesSeam(ends) &&
               std::ranges::any_of(
                   m_from.way(m_from.nearest(oldPlace(ends.a)), m_from.nearest(oldPlace(ends.b))),
                   [&](ThreadNumber old) { return std::ranges::binary_search(severed, old); });
    });
}

std::size_t ShapeChange::healed(const std::vector<ThreadNumber>& severed,
                                const std::vector<ThreadNumber>& across) const
{
    // Seen from whichever net is the coarser, an old cut and a new one that stands for it share a knot.
    std::vector<bool> nearInOld(from().shape.knotCount());
    std::vector<bool> nearInNew(to().shape.knotCount());
    for (const ThreadNumber number : across) {
        for (const Knot end : {to().threads[number].a, to().threads[number].b}) {
            nearInNew[end] = true;
            nearInOld[m_from.nearest(oldPlace(end))] = true;
        }
    }
    return std::ranges::count_if(severed, [&](ThreadNumber number) {
        const auto [a, b] = from().threads[number];
        return !nearInOld[a] && !nearInOld[b] && !nearInNew[knot(a)] && !nearInNew[knot(b)];
    });
}

bool ShapeChange::areAlike() const
{
    const auto extends = [](const Chart& chart) { return glm::greaterThan(chart.size(), glm::dvec3(0)); };
    return m_from.isAsBuilt() && m_to.isAsBuilt() && extends(m_from) == extends(m_to);
}

glm::dvec3 ShapeChange::growth() const
{
    glm::dvec3 growth = m_to.like(glm::dvec3(1), m_from);
    double product = 1;
    int axes = 0;
    for (int axis = 0; axis < 3; ++axis) {
        product *= growth[axis] > 0 ? growth[axis] : 1;
        axes += growth[axis] > 0 ? 1 : 0;
    }
    const glm::dvec3 mean(std::pow(product, 1.0 / std::max(axes, 1)));
    return glm::mix(mean, growth, glm::greaterThan(growth, glm::dvec3(0)));
}

std::vector<ShapeChange::Source> ShapeChange::sources(const std::vector<ThreadNumber>& severed) const
{
    assert(areAlike());
    const std::vector<bool> intact = from().intactFaces(severed);
    std::vector<Source> all(to().shape.knotCount());
    tbb::parallel_for(Knot{0}, static_cast<Knot>(all.size()), [&](Knot knot) {
        all[knot] = m_sameNumbers ? Source{m_from.at(knot), {{knot, knot, knot}}}
                                  : Source{oldPlace(knot), m_from.spotAt(oldPlace(knot), intact, severed)};
    });
    return all;
}

} // namespace knotwork
