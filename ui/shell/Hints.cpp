#include "ui/shell/Hints.h"

#include "core/base/Text.h"

namespace knotwork {

void showHints(Workbench& workbench, QObject* owner, const std::function<void()>& openExamples)
{
    Preferences& preferences = workbench.preferences();
    if (!preferences.hasSeen("welcome")) {
        const auto done = [&workbench] {
            workbench.preferences().markSeen("welcome");
            workbench.noticeWithdrawn("welcome");
        };
        workbench.noticeShown({"welcome",
                               Text::tr("Press Space to let the net hang, then drag a knot."),
                               {{Text::tr("Examples…"), openExamples}},
                               done});
        QObject::connect(&workbench.runner(), &SimulationRunner::runningChanged, owner, done,
                         Qt::SingleShotConnection);
        QObject::connect(&workbench.document(), &Document::stateChanged, owner, [&workbench, done] {
            if (workbench.document().isModified()) // whoever edits has found their way
                done();
            else if (!workbench.scene().has<Net>())
                workbench.noticeWithdrawn("welcome");
        });
    }

    const auto warnOfStereo = [&workbench, &preferences] {
        if (!workbench.display().stereo().hasTwoEyes() || preferences.hasSeen("stereo"))
            return;
        preferences.markSeen("stereo");
        workbench.noticeShown(
            {"stereo",
             Text::tr(
                 "Take breaks from stereo, and stop at once if you feel eye strain, a headache or nausea. Take special care with children and with photosensitive people.")});
    };
    QObject::connect(&workbench.display(), &Display::changed, owner, warnOfStereo);
    warnOfStereo();
}

} // namespace knotwork
