#pragma once

#include <QByteArray>
#include <QtEndian>

#include <vector>

namespace knotwork {

/// An array made of 32-bit numbers, as little-endian bytes.
template <class T>
QByteArray packWords(const std::vector<T>& values)
{
    QByteArray bytes(static_cast<qsizetype>(values.size() * sizeof(T)), Qt::Uninitialized);
    if (!values.empty())
        qToLittleEndian<quint32>(values.data(), bytes.size() / 4, bytes.data());
    return bytes;
}

} // namespace knotwork
