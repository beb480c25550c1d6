#pragma once

#include "core/parameters/Parameter.h"

#include <QStringList>
#include <QtEndian>
#include <nlohmann/json.hpp>

namespace knotwork {

/// A value in a JSON document that knows its place, so that every complaint can name it.
class JsonNode {
public:
    JsonNode(const nlohmann::json& json, QString place) : m_json(&json), m_place(std::move(place)) {}

    [[nodiscard]] const nlohmann::json& json() const { return *m_json; }

    [[nodiscard]] QString place() const;

    [[noreturn]] void fail(const QString& message) const;
    /// Fails with what is allowed here, and what stands here instead.
    [[noreturn]] void expected(const QString& allowed) const;

    /// The value under a key, whose dots lead into nested objects.
    [[nodiscard]] std::optional<JsonNode> find(const QString& key) const;
    [[nodiscard]] JsonNode required(const QString& key) const;
    [[nodiscard]] JsonNode item(std::size_t index) const;
    void forEachItem(const std::function<void(const JsonNode&)>& visit) const;
    /// Fails on any other key, at any depth that the known keys reach.
    void allowOnly(const QStringList& known) const;

    /// Fails unless the parameter allows it.
    [[nodiscard]] Value valueFor(const Parameter& parameter) const;
    void readInto(const Parameter& parameter) const;
    template <class T>
    [[nodiscard]] T read(Range range = {}) const
    {
        if constexpr (std::is_same_v<T, std::uint32_t>) // these come by the million
            if (const auto* whole = m_json->get_ptr<const std::uint64_t*>();
                whole && range.contains(static_cast<double>(*whole)))
                return static_cast<T>(*whole);
        T value{};
        readInto({.field = &value, .range = range});
        return value;
    }
    [[nodiscard]] QByteArray readBase64() const;
    /// What arrayToJson wrote. Returns whether it held a whole number of values.
    template <class T>
    [[nodiscard]] bool readArray(std::vector<T>& values) const
    {
        const QByteArray bytes = readBase64();
        values.resize(bytes.size() / sizeof(T));
        if (!values.empty())
            qFromLittleEndian<quint32>(bytes.constData(),
                                       static_cast<qsizetype>(values.size() * sizeof(T) / 4), values.data());
        return bytes.size() % sizeof(T) == 0;
    }

    /// Reads the rows that are present. Any key that is neither a row nor in `others` is refused.
    void readTable(
        const std::function<Parameters()>& table,
        const std::function<QStringList()>& others = [] { return QStringList(); }) const;
    /// The same, but `store` is given each value. The table is listed again after each choice.
    void readTable(const std::function<Parameters()>& table, const std::function<QStringList()>& others,
                   const std::function<void(const Parameter&, const Value&)>& store) const;

private:
    JsonNode(const nlohmann::json& json, QString place, std::array<std::size_t, 2> indices)
        : m_json(&json), m_place(std::move(place)), m_indices(indices)
    {
    }

    [[nodiscard]] QString placeOf(const QString& key) const
    {
        return m_place.isEmpty() ? key : place() + '.' + key;
    }
    void requireObject() const;

    const nlohmann::json* m_json;
    // Spelling out the place of each of a million numbers would take longer than reading them.
    QString m_place;
    std::array<std::size_t, 2> m_indices{SIZE_MAX, SIZE_MAX};
};

} // namespace knotwork
