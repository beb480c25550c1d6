#pragma once

#include <QString>
#include <functional>
#include <vector>

namespace knotwork {

/// A message over the viewport that does not get in the way of work.
struct Notice {
    struct Button {
        QString label;
        std::function<void()> act;
    };

    QString id; ///< a notice replaces an earlier one with the same id
    QString text;
    std::vector<Button> buttons; ///< each also closes it
    std::function<void()> onClose;
};

} // namespace knotwork
