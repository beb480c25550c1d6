#pragma once

#include "core/base/Files.h"
#include "core/results/Results.h"

namespace knotwork {

enum class ExportKind : std::uint8_t { CutList, Bars, Anchors, Dxf, Obj };

/// By the ending of the name.
std::optional<ExportKind> exportKindOf(const QString& path);

struct ExportOptions {
    bool arch = false; ///< flips the shape about each net's highest pin
};

OutputFile exportResults(const Results& results, const QString& path, const ExportOptions& options);

} // namespace knotwork
