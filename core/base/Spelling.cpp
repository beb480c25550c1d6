#include "core/base/Spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace knotwork {
namespace {

/// Levenshtein's distance, one row at a time.
int editDistance(const QString& a, const QString& b)
{
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        int diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const int replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestWord(const QString& word, const QStringList& known)
{
    const QString folded = word.left(100).toLower();
    const auto nearest = std::ranges::min_element(
        known, {}, [&](const QString& candidate) { return editDistance(folded, candidate.toLower()); });
    return nearest == known.end() ? QString() : *nearest;
}

} // namespace knotwork
