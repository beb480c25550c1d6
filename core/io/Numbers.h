#pragma once

#include <QByteArray>
#include <QtEndian>

#include <array>
#include <charconv>

namespace knotwork {

template <class... Numbers>
void putLittleEndian(QByteArray& bytes, Numbers... numbers)
{
    std::array<char, (sizeof numbers + ...)> record{};
    char* next = record.data();
    ((qToLittleEndian(numbers, next), next += sizeof numbers), ...);
    bytes.append(record.data(), record.size());
}

/// In the fewest digits that read back the same.
template <class Number>
void putNumber(QByteArray& text, Number number)
{
    std::array<char, 32> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
}

/// Each after the separator.
template <class... Numbers>
void putWords(QByteArray& text, char separator, Numbers... numbers)
{
    (putNumber(text += separator, numbers), ...);
}

} // namespace knotwork
