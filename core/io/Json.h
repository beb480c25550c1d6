#pragma once

#include "core/base/Words.h"
#include "core/parameters/Parameter.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace knotwork {

/// For writing: it keeps keys in the order given. Reading uses nlohmann::json, which finds keys faster.
using OrderedJson = nlohmann::ordered_json;

OrderedJson toJson(const Value& value);

/// An array made of 32-bit numbers, little-endian, as base64 text.
template <class T>
OrderedJson arrayToJson(const std::vector<T>& values)
{
    return packWords(values).toBase64().toStdString();
}

/// Adds the rows that belong in a file. Dots in their keys nest them.
void writeTable(const Parameters& table, OrderedJson& json);

/// Indented for people to read and diff, with each short list of numbers on one line.
QByteArray formatJson(const OrderedJson& json);

} // namespace knotwork
