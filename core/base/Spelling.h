#pragma once

#include <QStringList>

namespace knotwork {

/// The known word that is fewest edits away from `word`, ignoring case.
QString nearestWord(const QString& word, const QStringList& known);

} // namespace knotwork
