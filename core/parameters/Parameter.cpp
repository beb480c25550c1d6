#include "core/parameters/Parameter.h"

#include "core/base/Error.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <QLocale>
#include <algorithm>

namespace knotwork {
namespace {

std::optional<int> indexOf(const Choice& choice, const QString& word)
{
    const auto found = std::ranges::find_if(choice.options, [&](const Option& option) {
        return option.key.compare(word.trimmed(), Qt::CaseInsensitive) == 0;
    });
    return found == choice.options.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - choice.options.begin()));
}

/// The alternative of Value that holds a field of this type.
template <class T>
using HeldAs = std::conditional_t<std::is_arithmetic_v<T> && !std::is_same_v<T, bool>, double, T>;

} // namespace

Value Parameter::value() const
{
    return std::visit(
        Overloaded{
            [](int* whole) -> Value { return static_cast<double>(*whole); },
            [](std::uint32_t* whole) -> Value { return static_cast<double>(*whole); },
            [](const OptionalNumber& number) { return *number.field ? Value(**number.field) : Value(); },
            [](const DerivedNumber& number) -> Value { return number.value; },
            [](const Choice& choice) -> Value { return choice.options.at(choice.index).key; },
            [](auto* plain) -> Value { return *plain; }},
        field);
}

bool Parameter::isWhole() const
{
    return std::holds_alternative<int*>(field) || std::holds_alternative<std::uint32_t*>(field);
}

bool Parameter::allows(const Value& value) const
{
    const auto inRange = Overloaded{
        [&](double number) { return range.contains(number) && (!isWhole() || number == std::floor(number)); },
        [&](const glm::dvec3& v) {
            return range.contains(v.x) && range.contains(v.y) && range.contains(v.z);
        },
        [](const glm::dquat& turn) { return std::isnormal(glm::length(turn)); },
        [](const auto&) { return true; }};
    const bool isNumber = std::holds_alternative<double>(value);
    const auto fits = Overloaded{
        [&](const OptionalNumber&) { return isNumber || std::holds_alternative<std::monostate>(value); },
        [&](const DerivedNumber&) { return isNumber; },
        [&](const Choice& choice) {
            const auto* word = std::get_if<QString>(&value);
            return word && indexOf(choice, *word);
        },
        [&]<class T>(T*) { return std::holds_alternative<HeldAs<T>>(value); }};
    return std::visit(inRange, value) && std::visit(fits, field);
}

bool Parameter::accept(const Value& value) const
{
    if (!allows(value))
        return false;
    const auto* number = std::get_if<double>(&value);
    std::visit(
        Overloaded{[&](const OptionalNumber& optional) {
                       *optional.field = number ? std::optional(*number) : std::nullopt;
                   },
                   [&](const DerivedNumber& derived) { derived.set(*number); },
                   [&](const Choice& choice) { choice.choose(*indexOf(choice, std::get<QString>(value))); },
                   [&]<class T>(T* plain) { *plain = static_cast<T>(std::get<HeldAs<T>>(value)); }},
        field);
    if (then)
        then();
    return true;
}

QString Parameter::allowed() const
{
    const auto span = [&](const QString& phrase) {
        constexpr int digits = QLocale::FloatingPointShortest;
        return phrase.arg(QString::number(range.min, 'f', digits), QString::number(range.max, 'f', digits));
    };
    return std::visit(
        Overloaded{[](bool*) { return Text::tr("true or false"); },
                   [&](double*) { return span(Text::tr("a number from %1 to %2")); },
                   [&](const DerivedNumber&) { return span(Text::tr("a number from %1 to %2")); },
                   [&](const OptionalNumber&) { return span(Text::tr("null, or a number from %1 to %2")); },
                   [&](glm::dvec3*) { return span(Text::tr("[x, y, z], each from %1 to %2")); },
                   [](glm::dquat*) { return Text::tr("a quaternion [w, x, y, z] that is not zero"); },
                   [](Colour*) { return Text::tr("a colour such as \"#ff8800\""); },
                   [](QString*) { return Text::tr("text in quotes"); },
                   [](const Choice& choice) {
                       QStringList keys;
                       for (const Option& option : choice.options)
                           keys << option.key;
                       return Text::tr("one of %1").arg(keys.join(", "));
                   },
                   [&](auto*) { return span(Text::tr("a whole number from %1 to %2")); }},
        field);
}

void append(Parameters& table, Parameters rows, const QString& prefix)
{
    for (Parameter& row : rows) {
        row.key.prepend(prefix);
        table.push_back(std::move(row));
    }
}

Parameters inSection(Section section, Parameters rows)
{
    for (Parameter& row : rows)
        if (row.section == Section::Main)
            row.section = section;
    return rows;
}

void requireInRange(const Parameters& table)
{
    for (const Parameter& row : table)
        if (const Value value = row.value(); std::holds_alternative<double>(value) && !row.allows(value))
            throw Error(row.label, Text::tr("Expected %1.").arg(row.allowed()));
}

void setParameter(const Parameters& table, const QString& key, const Value& value)
{
    const auto row = std::ranges::find(table, key, &Parameter::key);
    if (row == table.end())
        throw Error(key, Text::tr("This setting does not apply here."));
    if (!row->accept(value))
        throw Error(row->label, Text::tr("Expected %1.").arg(row->allowed()));
}

} // namespace knotwork
