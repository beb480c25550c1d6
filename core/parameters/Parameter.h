#pragma once

#include "core/base/Colour.h"

#include <QString>
#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <variant>
#include <vector>

namespace knotwork {

struct Range {
    double min = 0;
    double max = 0;

    [[nodiscard]] bool contains(double value) const { return value >= min && value <= max; }
};

/// The useful part of a range. A number field still takes all of it.
struct SliderRange {
    double min = 0;
    double max = 0;
    bool logarithmic = false;
};

struct Option {
    QString key;
    QString label;
};

/// An enumeration whose values count from 0 in the order of its options.
struct Choice {
    template <class Enum>
    Choice(Enum* field, std::vector<Option> all)
        : options(std::move(all)),
          index(static_cast<int>(*field)),
          choose([field](int chosen) { *field = static_cast<Enum>(chosen); })
    {
    }

    std::vector<Option> options;
    int index;
    std::function<void(int)> choose;
};

/// A number that can be switched off.
struct OptionalNumber {
    std::optional<double>* field;
    double whenSwitchedOn;
};

/// A number that is worked out from other fields, and that changes them when it is set.
struct DerivedNumber {
    double value;
    std::function<void(double)> set;
};

using Field = std::variant<bool*, int*, std::uint32_t*, double*, OptionalNumber, DerivedNumber, glm::dvec3*,
                           glm::dquat*, Colour*, QString*, Choice>;

/// Whole numbers are held as doubles, a choice as its key, and a number that is off as monostate.
using Value = std::variant<std::monostate, bool, double, glm::dvec3, glm::dquat, Colour, QString>;

/// A greyed row is saved, and shows in the panel but cannot be changed there.
enum class Appears : std::uint8_t { Everywhere, InFileOnly, InPanelOnly, Greyed };

/// For a row that is always saved, but is shown only where it applies.
constexpr Appears inPanelIf(bool applies)
{
    return applies ? Appears::Everywhere : Appears::InFileOnly;
}

/// For a row that is always shown, but does nothing unless it applies.
constexpr Appears greyedUnless(bool applies)
{
    return applies ? Appears::Everywhere : Appears::Greyed;
}

/// The folding parts of a panel, from the top. The first has no heading.
enum class Section : std::uint8_t { Main, Shape, Material, Figures, Behaviour, Cutting, Look, Place };

/// The unit in which the window shows a number, where that of the file would give it many zeros.
struct ShownUnit {
    QString name;
    double perFileUnit = 1;
};

/// One row of a table: it describes a field of a live struct, and must not outlive that struct.
/// Rows that follow a Choice may depend on it, so list the table again after setting one.
struct Parameter {
    QString key; ///< dots nest it in the scene file
    Field field;
    QString label;
    QString help;
    Range range;
    QString unit;
    std::optional<SliderRange> slider;
    Appears appears = Appears::Everywhere;
    Section section = Section::Main;
    ShownUnit shown{unit};
    std::function<void()> then; ///< brings other fields into line, once this one is set

    [[nodiscard]] Value value() const;
    [[nodiscard]] bool allows(const Value& value) const;
    /// Stores the value and returns true, if it is one that allowed() describes.
    [[nodiscard]] bool accept(const Value& value) const;
    [[nodiscard]] QString allowed() const;
    [[nodiscard]] bool isWhole() const;
};

using Parameters = std::vector<Parameter>;

/// Adds rows to a table, with a prefix before their keys.
void append(Parameters& table, Parameters rows, const QString& prefix = {});

/// Puts those of the rows that have no section yet into this one.
Parameters inSection(Section section, Parameters rows);

/// Throws an Error about the first number that other code has taken out of its range.
void requireInRange(const Parameters& table);

/// Sets the row with this key. Throws an Error that says what is allowed.
void setParameter(const Parameters& table, const QString& key, const Value& value);

} // namespace knotwork
