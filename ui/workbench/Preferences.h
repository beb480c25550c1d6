#pragma once

#include "core/parameters/Parameter.h"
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

    [[nodiscard]] QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);

    /// Notices that are shown until they have been seen once.
    [[nodiscard]] bool hasSeen(const QString& notice) const
    {
        return m_settings.value("seen/" + notice).toBool();
    }
    void markSeen(const QString& notice) { m_settings.setValue("seen/" + notice, true); }

    /// For window layouts and displays.
    QSettings& settings() { return m_settings; }

signals:
    void displaysChanged();

private:
    QSettings m_settings{"knotwork", "knotwork"};
    Appearance m_appearance;
};

} // namespace knotwork
