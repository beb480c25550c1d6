#include "core/io/Json.h"

#include "core/base/Overloaded.h"

#include <QStringList>
#include <algorithm>

namespace knotwork {
namespace {

OrderedJson numberToJson(double number)
{
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    return whole ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

bool isFlatList(const OrderedJson& json)
{
    return json.is_array() && std::ranges::all_of(json, &OrderedJson::is_primitive);
}

void append(QByteArray& text, const OrderedJson& json, int depth)
{
    if (json.is_primitive() || json.empty()) {
        text += json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
        return;
    }
    // A small record inside a list, such as a pin, takes one line too.
    const auto isShort = [](const OrderedJson& item) { return item.is_number() || isFlatList(item); };
    const bool oneLine =
        isFlatList(json) || (json.is_object() && json.size() <= 2 && std::ranges::all_of(json, isShort));
    const auto newLine = [&](int indent) { text.append('\n').append(qsizetype{2} * indent, ' '); };

    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += oneLine ? ", " : ",";
        if (!oneLine)
            newLine(depth + 1);
        if (json.is_object()) {
            append(text, item.key(), 0);
            text += ": ";
        }
        append(text, *item, depth + 1);
    }
    if (!oneLine)
        newLine(depth);
    text += json.is_array() ? ']' : '}';
}

} // namespace

OrderedJson toJson(const Value& value)
{
    const auto list = [](auto... numbers) { return OrderedJson::array({numberToJson(numbers)...}); };
    return std::visit(
        Overloaded{[](std::monostate) { return OrderedJson(); }, [](bool flag) { return OrderedJson(flag); },
                   [](double number) { return numberToJson(number); },
                   [&](const glm::dvec3& v) { return list(v.x, v.y, v.z); },
                   [&](const glm::dquat& q) { return list(q.w, q.x, q.y, q.z); },
                   [](Colour colour) {
                       return OrderedJson(QString("#%1").arg(colour.rgb, 6, 16, QChar('0')).toStdString());
                   },
                   [](const QString& text) { return OrderedJson(text.toStdString()); }},
        value);
}

void writeTable(const Parameters& table, OrderedJson& json)
{
    for (const Parameter& row : table) {
        if (row.appears == Appears::InPanelOnly)
            continue;
        OrderedJson* slot = &json;
        for (const QString& part : row.key.split('.'))
            slot = &(*slot)[part.toStdString()];
        *slot = toJson(row.value());
    }
}

QByteArray formatJson(const OrderedJson& json)
{
    QByteArray text;
    append(text, json, 0);
    text += '\n';
    return text;
}

} // namespace knotwork
