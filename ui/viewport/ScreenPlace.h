#pragma once

#include <QAbstractNativeEventFilter>
#include <QWidget>

namespace knotwork {

/// Knows on which physical pixels of its screen a widget lies, and repaints it when its window moves.
/// Under desktop scaling, Qt's own coordinates are off by a pixel in about half of all places.
class ScreenPlace : public QAbstractNativeEventFilter {
public:
    explicit ScreenPlace(QWidget& widget);

    /// Of the widget's top left pixel.
    [[nodiscard]] QPoint origin() const;
    /// Wayland does not tell a window where it is, so there only a full screen is certain.
    [[nodiscard]] bool isCertain() const;

    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* result) override;

    bool repaintsOnMove = false;

private:
    QWidget& m_widget;
};

} // namespace knotwork
