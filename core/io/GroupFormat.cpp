#include "core/io/GroupFormat.h"

#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"

namespace knotwork {

std::vector<ThreadNumber> readThreadNumbers(const JsonNode& list)
{
    std::vector<ThreadNumber> numbers;
    list.forEachItem([&](const JsonNode& item) { numbers.push_back(item.read<ThreadNumber>({0, INT_MAX})); });
    return sortedSet(std::move(numbers));
}

void readGroups(const JsonNode& list, Net& net)
{
    list.forEachItem([&](const JsonNode& node) {
        const auto name = node.required("name").read<QString>();
        auto group = std::ranges::find(net.groups, name, &ThreadGroup::name);
        const bool isNew = group == net.groups.end();
        if (isNew && !node.find("threads") && !net.groups.empty()) {
            QStringList names;
            for (const ThreadGroup& known : net.groups)
                names << known.name;
            node.fail(Text::tr("A new group needs the key \"threads\". The groups so far are: %1.")
                          .arg(listed(names)));
        }
        if (isNew)
            group = net.groups.insert(group, {.name = name});
        if (node.find("material") || node.find("slack") || node.find("tension"))
            group->giveOwnRope(net);
        node.readTable([&] { return parametersOf(*group); }, [] { return QStringList{"name", "threads"}; });
        if (isNew || node.find("threads")) {
            const JsonNode threads = node.required("threads");
            group->threads =
                threads.json() == "border" ? borderThreads(Topology(net.shape)) : readThreadNumbers(threads);
        }
    });
}

OrderedJson writeGroups(const Net& net)
{
    OrderedJson list = OrderedJson::array();
    for (ThreadGroup group : net.groups) {
        OrderedJson json{{"name", toJson(group.name)}};
        writeTable(parametersOf(group), json);
        json["threads"] = listToJson(group.threads);
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace knotwork
