#pragma once

#include <QString>
#include <stdexcept>

namespace knotwork {

/// A failure that the user can act on. The message is translated and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// `place` is a file, or a path inside one.
    Error(const QString& place, const QString& message)
        : Error(place.isEmpty() ? message : place + ": " + message)
    {
    }

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Words for any exception that ends a piece of work.
QString describe(const std::exception& exception);

} // namespace knotwork
