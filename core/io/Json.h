#pragma once

#include "core/base/Words.h"
#include "core/parameters/Parameter.h"

#include <QByteArray>
#include <nlohmann/json.hpp>
#include <span>

namespace knotwork {

/// For writing: it keeps keys in the order given. Reading uses nlohmann::json, which finds keys faster.
using OrderedJson = nlohmann::ordered_json;

OrderedJson toJson(const Value& value);

// A tree of a million small values is slow to build and to free, so what follows makes its text at once.
// Only formatJson can write the result.

/// Each line of the text is indented as deep as the value lies.
OrderedJson verbatimJson(const QByteArray& text);

/// An array made of 32-bit numbers, little-endian, as base64 text.
template <class T>
OrderedJson arrayToJson(const std::vector<T>& values)
{
    return verbatimJson('"' + packWords(values).toBase64() + '"');
}

OrderedJson listToJson(std::span<const std::uint32_t> numbers);

/// Up to four numbers of a table's row.
struct JsonRow {
    std::array<double, 4> numbers;
    int size;
};
/// A list of lists. `row` is called on several workers.
OrderedJson rowsToJson(std::size_t count, const std::function<JsonRow(std::size_t)>& row);

/// Adds the rows that belong in a file, but for derived numbers. Dots in their keys nest them.
void writeTable(const Parameters& table, OrderedJson& json);

/// Indented for people to read and diff, with each short list of numbers on one line.
QByteArray formatJson(const OrderedJson& json);

} // namespace knotwork
