#include "core/io/JsonNode.h"

#include "core/base/Error.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"

#include <QColor>

namespace knotwork {
namespace {

/// The value that the JSON spells for this kind of field, if any.
std::optional<Value> toValue(const nlohmann::json& json, const Field& field)
{
    if (json.is_null())
        return Value();
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number())
        return json.get<double>();
    if (json.is_string()) {
        QString text = QString::fromStdString(json.get_ref<const std::string&>());
        if (std::holds_alternative<Colour*>(field) && QColor::isValidColorName(text))
            return Colour{QColor::fromString(text).rgb() & 0xffffff};
        return text;
    }
    if (!json.is_array() || !std::ranges::all_of(json, &nlohmann::json::is_number))
        return std::nullopt;
    const auto at = [&](std::size_t i) { return json[i].get<double>(); };
    if (json.size() == 3)
        return glm::dvec3(at(0), at(1), at(2));
    if (json.size() == 4)
        return glm::dquat(at(0), at(1), at(2), at(3));
    return std::nullopt;
}

QString excerpt(const nlohmann::json& json)
{
    if (json.is_object())
        return "{…}";
    if (json.is_array() && (json.size() > 6 || !std::ranges::all_of(json, &nlohmann::json::is_primitive)))
        return "[…]";
    const QString text =
        QString::fromStdString(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return text.size() > 60 ? text.left(60) + "…" : text;
}

} // namespace

void JsonNode::fail(const QString& message) const
{
    throw Error(place(), message);
}

QString JsonNode::place() const
{
    QString text = m_place;
    for (const std::size_t index : m_indices)
        if (index != SIZE_MAX)
            text += '[' + QString::number(index) + ']';
    return text;
}

JsonNode JsonNode::item(std::size_t index) const
{
    if (m_indices[0] == SIZE_MAX)
        return {(*m_json)[index], m_place, {m_indices[1], index}};
    return {(*m_json)[index], place(), {SIZE_MAX, index}};
}

void JsonNode::expected(const QString& allowed) const
{
    fail(Text::tr("Expected %1, but found %2.").arg(allowed, excerpt(*m_json)));
}

void JsonNode::requireObject() const
{
    if (!m_json->is_object())
        expected(Text::tr("keys and values in { }"));
}

std::optional<JsonNode> JsonNode::find(const QString& key) const
{
    requireObject();
    const QString first = key.section('.', 0, 0);
    const auto found = m_json->find(first.toStdString());
    if (found == m_json->end())
        return std::nullopt;
    const JsonNode child(*found, placeOf(first));
    return first == key ? child : child.find(key.section('.', 1));
}

JsonNode JsonNode::required(const QString& key) const
{
    const std::optional<JsonNode> child = find(key);
    if (!child)
        fail(Text::tr("The key \"%1\" is missing.").arg(key));
    return *child;
}

void JsonNode::forEachItem(const std::function<void(const JsonNode&)>& visit) const
{
    if (!m_json->is_array())
        expected(Text::tr("a list in [ ]"));
    for (std::size_t i = 0; i < m_json->size(); ++i)
        visit(item(i));
}

void JsonNode::allowOnly(const QStringList& known) const
{
    requireObject();
    QStringList here;
    for (const QString& key : known)
        here << key.section('.', 0, 0);
    here.removeDuplicates();

    for (const auto& [name, value] : m_json->items()) {
        const QString key = QString::fromStdString(name);
        const JsonNode child(value, placeOf(key.left(60)));
        if (!here.contains(key))
            child.fail(Text::tr("Unknown key. Did you mean \"%1\"? The keys here are: %2.")
                           .arg(nearestWord(key, here), here.join(", ")));
        QStringList nested;
        for (const QString& path : known)
            if (path.startsWith(key + '.'))
                nested << path.section('.', 1);
        if (!nested.isEmpty())
            child.allowOnly(nested);
    }
}

Value JsonNode::valueFor(const Parameter& parameter) const
{
    const std::optional<Value> value = toValue(*m_json, parameter.field);
    if (!value || !parameter.allows(*value))
        expected(parameter.allowed());
    return *value;
}

void JsonNode::readInto(const Parameter& parameter) const
{
    std::ignore = parameter.accept(valueFor(parameter));
}

QByteArray JsonNode::readBase64() const
{
    if (m_json->is_string()) {
        auto result =
            QByteArray::fromBase64Encoding(QByteArray::fromStdString(m_json->get_ref<const std::string&>()),
                                           QByteArray::AbortOnBase64DecodingErrors);
        if (result)
            return std::move(result.decoded);
    }
    expected(Text::tr("base64 text"));
}

void JsonNode::readTable(const std::function<Parameters()>& table,
                         const std::function<QStringList()>& others) const
{
    readTable(table, others,
              [](const Parameter& row, const Value& value) { std::ignore = row.accept(value); });
}

void JsonNode::readTable(const std::function<Parameters()>& table, const std::function<QStringList()>& others,
                         const std::function<void(const Parameter&, const Value&)>& store) const
{
    QStringList known;
    Parameters rows = table();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].appears == Appears::InPanelOnly)
            continue;
        known << rows[i].key;
        if (const std::optional<JsonNode> node = find(rows[i].key)) {
            store(rows[i], node->valueFor(rows[i]));
            if (std::holds_alternative<Choice>(rows[i].field))
                rows = table();
        }
    }
    allowOnly(known + others());
}

} // namespace knotwork
