#pragma once

#include <QCoreApplication>

namespace knotwork {

/// The one translation context: Text::tr("...") marks a string, and a phrase is translated once.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace knotwork
