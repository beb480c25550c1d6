#pragma once

#include "core/base/Progress.h"

#include <QString>
#include <thread>

namespace knotwork {

/// If standard error is a terminal, shows there how far some work is once it has taken a moment, and wipes
/// that away at the end. Nothing else should be printed meanwhile.
class TerminalProgress : public Progress {
public:
    explicit TerminalProgress(const QString& label);

private:
    void show(const std::stop_token& stop, const QString& label) const;

    std::jthread m_shower;
};

} // namespace knotwork
