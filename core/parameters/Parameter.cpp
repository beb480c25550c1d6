#include "core/parameters/Parameter.h"

#include "core/base/Error.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <algorithm>

namespace knotwork {

Value Parameter::value() const
{
    return std::visit(
        Overloaded{
            [](int* whole) -> Value { return static_cast<double>(*whole); },
            [](std::uint32_t* whole) -> Value { return static_cast<double>(*whole); },
            [](const OptionalNumber& number) { return *number.field ? Value(**number.field) : Value(); },
            [](const Choice& choice) -> Value { return choice.options.at(choice.index).key; },
            [](auto* plain) -> Value { return *plain; }},
        field);
}

bool Parameter::isWhole() const
{
    return std::holds_alternative<int*>(field) || std::holds_alternative<std::uint32_t*>(field);
}

bool Parameter::accept(const Value& value) const
{
    const auto inRange = Overloaded{
        [&](double number) { return range.contains(number) && (!isWhole() || number == std::floor(number)); },
        [&](const glm::dvec3& v) {
            return range.contains(v.x) && range.contains(v.y) && range.contains(v.z);
        },
        [](const glm::dquat& turn) { return std::isnormal(glm::length(turn)); },
        [](const auto&) { return true; }};
    if (!std::visit(inRange, value))
        return false;

    const auto* number = std::get_if<double>(&value);
    const auto store =
        Overloaded{[&](const OptionalNumber& optional) {
                       if (!number && !std::holds_alternative<std::monostate>(value))
                           return false;
                       *optional.field = number ? std::optional(*number) : std::nullopt;
                       return true;
                   },
                   [&](const Choice& choice) {
                       const auto* word = std::get_if<QString>(&value);
                       const auto found = std::ranges::find_if(choice.options, [&](const Option& option) {
                           return word && option.key.compare(word->trimmed(), Qt::CaseInsensitive) == 0;
                       });
                       if (found != choice.options.end())
                           choice.choose(static_cast<int>(found - choice.options.begin()));
                       return found != choice.options.end();
                   },
                   [&]<class T>(T* plain) {
                       constexpr bool numeric = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;
                       const auto* given = std::get_if<std::conditional_t<numeric, double, T>>(&value);
                       if (given)
                           *plain = static_cast<T>(*given);
                       return given != nullptr;
                   }};
    return std::visit(store, field);
}

QString Parameter::allowed() const
{
    const auto span = [&](const QString& phrase) {
        return phrase.arg(QString::number(range.min, 'g', 12), QString::number(range.max, 'g', 12));
    };
    return std::visit(
        Overloaded{[](bool*) { return Text::tr("true or false"); },
                   [&](double*) { return span(Text::tr("a number from %1 to %2")); },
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

void setParameter(const Parameters& table, const QString& key, const Value& value)
{
    const auto row = std::ranges::find(table, key, &Parameter::key);
    if (row == table.end())
        throw Error(key, Text::tr("This setting does not apply here."));
    if (!row->accept(value))
        throw Error(row->label, Text::tr("Expected %1.").arg(row->allowed()));
}

} // namespace knotwork
