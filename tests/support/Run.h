#pragma once

#include <QStringList>
#include <nlohmann/json.hpp>

namespace knotwork::testing {

/// One finished run of the real program.
struct Run {
    /// `environment` holds NAME=VALUE entries to add.
    explicit Run(const QStringList& arguments, const QStringList& environment = {},
                 const QString& program = {});

    [[nodiscard]] nlohmann::json report() const { return nlohmann::json::parse(output.toStdString()); }

    int status;
    QByteArray output;
    QString messages;
};

} // namespace knotwork::testing
