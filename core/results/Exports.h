#pragma once

#include "core/base/Files.h"
#include "core/results/Results.h"

#include <QImage>

namespace knotwork {

enum class ExportKind : std::uint8_t { CutList, Bars, Anchors, Dxf, Obj, Report };

/// By the ending of the name.
std::optional<ExportKind> exportKindOf(const QString& path);

struct ExportOptions {
    bool arch = false; ///< flips the shape about each net's highest pin
    Units units = Units::Metres;
    QImage picture; ///< for the report
};

/// The report needs a QGuiApplication, for its fonts.
OutputFile exportResults(const Results& results, const QString& path, const ExportOptions& options);

QByteArray pdfReport(const Results& results, const QString& title, const ExportOptions& options);

} // namespace knotwork
