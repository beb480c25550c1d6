#pragma once

#include "core/stereo/Comfort.h"
#include "core/stereo/StereoOutput.h"
#include "ui/workbench/Preferences.h"

class QScreen;

namespace knotwork {

struct DisplaySetUp {
    Stereo stereo;
    double width = 0.53;   ///< of the screen, in metres
    double distance = 0.7; ///< of the viewer
};

Parameters parametersOf(DisplaySetUp& setUp);

/// The screen that one window is on. Its set-up is remembered for that screen, and shared by its windows.
class Display : public QObject {
    Q_OBJECT

public:
    explicit Display(Preferences& preferences);

    void useScreen(const QScreen& screen);
    [[nodiscard]] const DisplaySetUp& setUp() const { return m_setUp; }
    [[nodiscard]] const Stereo& stereo() const { return m_setUp.stereo; }
    /// Any row of the set-up. Each output remembers its own swap of the eyes.
    void set(const QString& key, const Value& value);
    void setOutput(StereoOutput output) { set("output", Stereo{output}.info().key); }
    /// Whether stereo has ever been used on this screen.
    [[nodiscard]] bool isSetUp() const
    {
        return m_preferences.settings().contains(settingOf("lastWithTwoEyes"));
    }
    /// Between one picture and the last output that had two.
    void toggleStereo();

    /// For a picture so many physical pixels high.
    [[nodiscard]] Viewing viewing(int pixels) const
    {
        return {m_setUp.width * pixels / m_pixelsAcross, m_setUp.distance};
    }
    /// In metres, of what is on show.
    [[nodiscard]] const Range& disparity() const { return m_disparity; }
    void setDisparity(const Range& disparity);

    [[nodiscard]] bool showsTestCard() const { return m_testCard; }
    void showTestCard(bool show);

signals:
    void changed();
    void disparityChanged();

private:
    void load();
    [[nodiscard]] QString settingOf(const QString& key) const;

    Preferences& m_preferences;
    QString m_screen;
    double m_pixelsAcross = 1920;
    double m_statedWidth = DisplaySetUp().width;
    DisplaySetUp m_setUp;
    Range m_disparity;
    bool m_testCard = false;
};

} // namespace knotwork
