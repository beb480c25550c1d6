#pragma once

#include "core/base/Error.h"

namespace knotwork {

/// Bytes are not text in the encoding that was taken for them, and the user must choose another.
struct WrongEncoding : Error {
    using Error::Error;
};

/// `encoding` is a name such as Shift_JIS. Empty means Unicode: UTF-8, or what a byte order mark says.
/// Throws WrongEncoding.
QString decodedText(QByteArrayView bytes, const QString& encoding);

} // namespace knotwork
