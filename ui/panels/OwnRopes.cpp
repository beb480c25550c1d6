#include "ui/panels/OwnRopes.h"

#include "core/base/Text.h"

#include <QSettings>

namespace knotwork {

QVariantMap OwnRopes::stored() const
{
    return m_settings.value("ropes").toMap();
}

void OwnRopes::addRow(Parameters& table, const Cord& shown)
{
    const QStringList names = stored().keys();
    const auto preset = std::ranges::find(table, "material.preset", &Parameter::key);
    if (names.isEmpty() || preset == table.end())
        return;
    // Keys are matched without regard to case, and names are not, so they go by number.
    std::vector<Option> options{{"-1", Text::tr("None")}};
    for (const QString& name : names)
        options.push_back({QString::number(options.size() - 1), name});
    m_shown = names.indexOf(shown.name) + 1;
    table.insert(
        preset + 1,
        {.key = key,
         .field = Choice(&m_shown, options),
         .label = Text::tr("My ropes"),
         .help = Text::tr("The ropes that you have named. Deleting a rope's name takes it off this list."),
         .section = preset->section});
}

Cord OwnRopes::chosen(const Value& value, const Cord& otherwise) const
{
    const QVariantMap ropes = stored();
    Cord cord = otherwise;
    cord.name = ropes.keys().value(std::get<QString>(value).toInt());
    if (cord.name.isEmpty())
        return cord;
    const QVariantMap figures = ropes[cord.name].toMap();
    for (const Parameter& row : parametersOf(cord)) // which refuse what is out of range
        if (const QVariant figure = figures.value(row.key); row.key != "name")
            std::ignore = row.accept(figure.isValid() ? Value(figure.toDouble()) : Value());
    return cord;
}

void OwnRopes::follow(const QString& edited, const Cord& before, Cord after)
{
    if (before == after)
        return;
    QVariantMap ropes = stored();
    if (edited == "material.name" && after.name.isEmpty())
        ropes.remove(before.name);
    if (!after.name.isEmpty()) {
        QVariantMap figures;
        for (const Parameter& row : parametersOf(after))
            if (const Value value = row.value(); std::holds_alternative<double>(value))
                figures[row.key] = std::get<double>(value);
        ropes[after.name] = figures;
    }
    if (ropes != stored())
        m_settings.setValue("ropes", ropes);
}

} // namespace knotwork
