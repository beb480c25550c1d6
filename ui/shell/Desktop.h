#pragma once

#include "ui/workbench/Preferences.h"

namespace knotwork {

class MainWindow;

/// The windowed program: its preferences and its windows.
class Desktop : public QObject {
public:
    /// Call it before the application object is made.
    static void prepare();

    ~Desktop() override;

    /// Opens the files, offers recovered work, and returns when the last window has closed.
    int run(const QStringList& files);

    MainWindow* openWindow();
    /// Asks about each scene that a crash left unsaved. The first one recovered goes to `unused`, if given.
    void offerRecovery(MainWindow* parent, MainWindow* unused);

private:
    void openFiles(MainWindow* window, const QStringList& files);

    Preferences m_preferences;
};

} // namespace knotwork
