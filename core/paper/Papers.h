#pragma once

#include "core/base/Files.h"
#include "core/paper/Page.h"
#include "core/results/Study.h"

// The report and the shop drawing. They need a QGuiApplication, for its fonts.
namespace knotwork {

enum class PaperKind : std::uint8_t { Report, ShopPdf, ShopDxf };

/// By the ending of the name.
std::optional<PaperKind> paperKindOf(const QString& path);

/// Of a study whose cases have all converged. Its scene gives the checks, the title block and the units.
Booklet reportOn(const Study& study, const QString& fileName, const QImage& picture);
Booklet shopDrawingOf(const Study& study, const QString& fileName);

/// Only the report has the picture.
OutputFile paperFile(const Study& study, const QString& path, const QImage& picture);

} // namespace knotwork
