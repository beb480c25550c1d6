#pragma once

#include "core/scene/Scene.h"
#include "core/simulation/Record.h"

// What a run has shown, in words and as a table.
namespace knotwork {

/// A sentence for each approximation or safety limit that the user should know of.
QStringList cautionsOf(const Record& record);
/// A line for each peak. A run that was not faithful has none.
QStringList peakLines(const Record& record, const Scene& scene);
/// A pin's own name, or else its knot's number.
QString pinLabel(const Net& net, Knot knot);

struct SeriesName {
    QString label; ///< translated, and without its object
    QString unit;
    QString column; ///< of the CSV, which is the same in every language
};
SeriesName nameOf(const Trace::Key& key, const Scene& scene);
/// Those whose objects are still in the scene, in its order.
std::vector<Trace::Key> keysIn(const Trace& trace, const Scene& scene);

constexpr auto historyEnding = ".history.csv";
inline bool isHistoryFile(const QString& path)
{
    return path.endsWith(historyEnding, Qt::CaseInsensitive);
}
/// A heading, and then a row for each frame.
QByteArray historyCsv(const Trace& trace, const Scene& scene);

} // namespace knotwork
