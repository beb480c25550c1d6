#pragma once

#include "core/stereo/StereoOutput.h"
#include "ui/workbench/Language.h"
#include "ui/workbench/Theme.h"

#include <QSettings>

namespace knotwork {

struct Appearance {
    Language language = Language::System;
    Theme theme = Theme::System;
};

Parameters parametersOf(Appearance& appearance);

/// What belongs to the machine rather than to a scene. All windows share it.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    [[nodiscard]] const Appearance& appearance() const { return m_appearance; }
    /// Takes effect at once.
    void setAppearance(const Appearance& appearance);

    [[nodiscard]] const Stereo& stereo() const { return m_stereo; }
    /// Each output remembers its own swap of the eyes.
    void setOutput(StereoOutput output);
    void setSwapEyes(bool swap);
    /// Between one picture and the last output that had two.
    void toggleStereo();

    [[nodiscard]] QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);

    /// Notices that are shown until they have been seen once.
    [[nodiscard]] bool hasSeen(const QString& notice) const
    {
        return m_settings.value("seen/" + notice).toBool();
    }
    void markSeen(const QString& notice) { m_settings.setValue("seen/" + notice, true); }

    /// For window layouts.
    QSettings& settings() { return m_settings; }

signals:
    void stereoChanged();

private:
    [[nodiscard]] StereoOutput storedOutput(const QString& key, StereoOutput fallback) const;

    QSettings m_settings{"knotwork", "knotwork"};
    Appearance m_appearance;
    Stereo m_stereo;
};

} // namespace knotwork
