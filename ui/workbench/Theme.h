#pragma once

#include <QIcon>

namespace knotwork {

enum class Theme : std::uint8_t { System, Light, Dark };

void useTheme(Theme theme);

/// One of resources/icons, drawn in the theme's text colour.
QIcon themedIcon(const QString& name);

} // namespace knotwork
