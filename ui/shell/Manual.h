#pragma once

class QWidget;

namespace knotwork {

/// Opens the pages of docs/ beside the window, or raises them if they are open.
void showManual(QWidget& window);

} // namespace knotwork
