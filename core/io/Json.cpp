#include "core/io/Json.h"

#include "core/base/Overloaded.h"
#include "core/io/Numbers.h"

#include <QStringList>
#include <algorithm>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

bool isWholeNumber(double number)
{
    return number == std::floor(number) && std::abs(number) < 1e15;
}

OrderedJson numberToJson(double number)
{
    return isWholeNumber(number) ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

void putRow(QByteArray& text, const JsonRow& row)
{
    for (int i = 0; i < row.size; ++i) {
        text += i == 0 ? "[" : ", ";
        if (const double number = row.numbers.at(i); isWholeNumber(number))
            putNumber(text, static_cast<std::int64_t>(number));
        else if (std::isfinite(number))
            putNumber(text, number);
        else
            text += "null";
    }
    text += ']';
}

bool isFlatList(const OrderedJson& json)
{
    return json.is_array() && std::ranges::all_of(json, &OrderedJson::is_primitive);
}

void append(QByteArray& text, const OrderedJson& json, int depth)
{
    const auto newLine = [&](int indent) { text.append('\n').append(qsizetype{2} * indent, ' '); };
    if (json.is_binary()) {
        QByteArrayView rest(json.get_binary().data(), std::ssize(json.get_binary()));
        for (qsizetype end = 0; (end = rest.indexOf('\n')) >= 0; rest = rest.sliced(end + 1)) {
            text += rest.first(end);
            newLine(depth);
        }
        text += rest;
        return;
    }
    if (json.is_primitive() || json.empty()) {
        text += json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
        return;
    }
    // A small record inside a list, such as a pin, takes one line too.
    const auto isShort = [](const OrderedJson& item) { return item.is_number() || isFlatList(item); };
    const bool oneLine =
        isFlatList(json) || (json.is_object() && json.size() <= 2 && std::ranges::all_of(json, isShort));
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

OrderedJson verbatimJson(const QByteArray& text)
{
    return OrderedJson::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

OrderedJson listToJson(std::span<const std::uint32_t> numbers)
{
    QByteArray text = "[";
    for (const std::uint32_t number : numbers)
        putNumber(text += text.size() > 1 ? ", " : "", number);
    return verbatimJson(text += ']');
}

OrderedJson rowsToJson(std::size_t count, const std::function<JsonRow(std::size_t)>& row)
{
    constexpr std::size_t rowsPerPart = 16'384;
    std::vector<QByteArray> parts(count / rowsPerPart + 1);
    tbb::parallel_for(std::size_t{0}, parts.size(), [&](std::size_t part) {
        for (std::size_t i = part * rowsPerPart; i < std::min(count, (part + 1) * rowsPerPart); ++i)
            putRow(parts[part] += i == 0 ? "\n  " : ",\n  ", row(i));
    });
    parts.front().prepend('[');
    parts.back() += count > 0 ? "\n]" : "]";
    return verbatimJson(QByteArrayList(parts.begin(), parts.end()).join());
}

void writeTable(const Parameters& table, OrderedJson& json)
{
    for (const Parameter& row : table) {
        if (row.appears == Appears::InPanelOnly || std::holds_alternative<DerivedNumber>(row.field))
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
