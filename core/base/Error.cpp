#include "core/base/Error.h"

#include "core/base/Text.h"

namespace knotwork {

QString describe(const std::exception& exception)
{
    if (dynamic_cast<const std::bad_alloc*>(&exception))
        return Text::tr("There is not enough memory.");
    return QString::fromUtf8(exception.what());
}

} // namespace knotwork
