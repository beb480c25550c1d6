#include "core/io/GraphFormat.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

constexpr Range lengthRange{1e-9, limits::coordinate};

Knot readKnot(const JsonNode& list, std::size_t index, const Graph& graph)
{
    return list.item(index).read<Knot>({0, static_cast<double>(graph.knots.size() - 1)});
}

void readThread(const JsonNode& node, Graph& graph)
{
    const std::size_t size = node.json().is_array() ? node.json().size() : 0;
    if (size != 2 && size != 3)
        node.expected(Text::tr("[a, b] or [a, b, unstressed length]"));
    const Thread thread{readKnot(node, 0, graph), readKnot(node, 1, graph)};
    if (thread.a == thread.b)
        node.fail(Text::tr("A thread must join two different knots."));
    if (size == 2 && glm::distance(graph.knots[thread.a], graph.knots[thread.b]) < lengthRange.min)
        node.fail(Text::tr("The two knots lie at the same place, so the thread needs a length of its own."));
    graph.threads.push_back(thread);
    graph.lengths.push_back(size == 3 ? node.item(2).read<double>(lengthRange) : 0);
}

void readFaces(const JsonNode& list, Graph& graph)
{
    const Adjacency adjacency(graph.knots.size(), graph.threads);
    list.forEachItem([&](const JsonNode& node) {
        const std::size_t size = node.json().is_array() ? node.json().size() : 0;
        if (size != 3 && size != 4)
            node.expected(Text::tr("a list of three or four knots"));
        const Face face{{readKnot(node, 0, graph), readKnot(node, 1, graph), readKnot(node, 2, graph),
                         size == 4 ? readKnot(node, 3, graph) : Face::none}};
        for (int i = 0; i < face.size(); ++i)
            if (adjacency.between(face.side(i)) == Adjacency::missing ||
                (size == 4 && face.knots[i] == face.knots[i ^ 2]))
                node.fail(Text::tr("Each side of a face must be a thread, and no knot may come twice."));
        graph.faces.push_back(face);
    });
}

void readCovering(const JsonNode& node, Graph& graph)
{
    node.allowOnly({"uvs", "materials", "colours"});
    const auto read = [&]<class T>(const char* key, std::vector<T>& values, std::size_t count) {
        const auto text = node.find(key);
        if (text && (!text->readArray(values) || (!values.empty() && values.size() != count)))
            text->fail(Text::tr("This does not fit the shape. Delete the key \"%1\".").arg("covering"));
    };
    read("uvs", graph.covering.uvs, graph.faces.size());
    read("materials", graph.covering.materials, graph.faces.size());
    read("colours", graph.covering.colours, graph.knots.size());
}

} // namespace

QStringList graphKeys()
{
    return {"knots", "threads", "faces", "ropes", "drawing", "covering"};
}

Graph readGraph(const JsonNode& shape)
{
    Graph graph;
    const JsonNode knots = shape.required("knots");
    knots.forEachItem([&](const JsonNode& knot) {
        graph.knots.push_back(knot.read<glm::dvec3>({-limits::coordinate, limits::coordinate}));
    });
    if (graph.knots.empty())
        knots.fail(Text::tr("A net needs at least one knot."));
    shape.required("threads").forEachItem([&](const JsonNode& thread) { readThread(thread, graph); });
    if (const auto faces = shape.find("faces"))
        readFaces(*faces, graph);
    if (const auto ropes = shape.find("ropes"))
        ropes->forEachItem(
            [&](const JsonNode& rope) { graph.ropes.push_back(rope.read<std::uint32_t>({0, UINT32_MAX})); });
    if (const auto frame = shape.find("drawing"); frame && !frame->json().is_null()) {
        frame->allowOnly({"metresPerUnit", "zUp"});
        graph.frame = {frame->required("metresPerUnit").read<double>({1e-10, 1e4}),
                       frame->required("zUp").read<bool>()};
    }
    if (const auto covering = shape.find("covering"); covering && !covering->json().is_null())
        readCovering(*covering, graph);
    return graph;
}

void writeGraph(const Graph& graph, OrderedJson& shape)
{
    // An object copies its values when it grows, so the keys come first.
    for (const QString& key : graphKeys())
        shape[key.toStdString()];
    shape["knots"] = rowsToJson(graph.knots.size(), [&](std::size_t i) {
        return JsonRow{{graph.knots[i].x, graph.knots[i].y, graph.knots[i].z}, 3};
    });
    shape["threads"] = rowsToJson(graph.threads.size(), [&](std::size_t i) {
        const glm::dvec2 ends(graph.threads[i].a, graph.threads[i].b);
        const double length = i < graph.lengths.size() ? graph.lengths[i] : 0;
        return JsonRow{{ends.x, ends.y, length}, length > 0 ? 3 : 2};
    });
    shape["faces"] = rowsToJson(graph.faces.size(), [&](std::size_t i) {
        JsonRow row{.size = graph.faces[i].size()};
        std::ranges::copy(graph.faces[i].knots, row.numbers.begin());
        return row;
    });
    shape["ropes"] = listToJson(graph.ropes);
    if (const Covering& c = graph.covering; !c.uvs.empty() || !c.materials.empty() || !c.colours.empty())
        shape["covering"] = {{"uvs", arrayToJson(c.uvs)},
                             {"materials", arrayToJson(c.materials)},
                             {"colours", arrayToJson(c.colours)}};
    if (graph.frame)
        shape["drawing"] = {{"metresPerUnit", toJson(graph.frame->metresPerUnit)}, {"zUp", graph.frame->zUp}};
}

} // namespace knotwork
