#pragma once

#include "core/scene/Scene.h"

#include <QWidget>

// Each shows the import dialog. Failures are shown too.
namespace knotwork {

enum class DrawingUse : std::uint8_t { Net, Site };

/// A net, or for a DXF perhaps a model. Nothing if that fails or the user gives up.
std::optional<Object> askAndReadDrawing(QWidget* window, const QString& path, DrawingUse suggested);

/// Sets the unit and the up axis of a model whose format has none. Returns whether the user went ahead.
bool askForUnits(QWidget* window, Model& model);

} // namespace knotwork
