#pragma once

#include "core/paper/Page.h"

namespace knotwork {

QByteArray pdfOf(const Booklet& booklet);
/// The pages lie side by side, enlarged until the views have their real size. Pictures and shades are left
/// out.
QByteArray dxfOf(const Booklet& booklet, double metresPerUnit);

} // namespace knotwork
