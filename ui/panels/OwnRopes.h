#pragma once

#include "core/scene/Cord.h"

class QSettings;

namespace knotwork {

/// The ropes that the user has named, which every scene can choose from.
class OwnRopes {
public:
    static constexpr const char* key = "ownRopes";

    explicit OwnRopes(QSettings& settings) : m_settings(settings) {}

    /// Puts a row for them after the table's presets, if there are any.
    void addRow(Parameters& table, const Cord& shown);
    /// The rope that a value of that row stands for.
    [[nodiscard]] Cord chosen(const Value& value, const Cord& otherwise) const;
    /// Follows the edit of a row: a rope with a name is kept, and one whose name was deleted is forgotten.
    void follow(const QString& edited, const Cord& before, Cord after);

private:
    [[nodiscard]] QVariantMap stored() const;

    QSettings& m_settings;
    std::size_t m_shown = 0;
};

} // namespace knotwork
