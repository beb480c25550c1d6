#include "ui/shell/Hints.h"

#include "core/base/Figures.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

QString wordsFor(const Parameter& row)
{
    if (const auto* choice = std::get_if<Choice>(&row.field))
        return choice->options.at(choice->index).label;
    return std::visit(
        Overloaded{[](bool on) { return on ? Text::tr("On") : Text::tr("Off"); },
                   [&](double number) { return (formatFigure(number) + ' ' + row.unit).trimmed(); },
                   [](const auto&) { return Text::tr("Off"); }},
        row.value());
}

/// A line for each row that both have, with different values.
template <class Subject>
QStringList changesBetween(Subject before, Subject after)
{
    const Parameters old = parametersOf(before);
    QStringList lines;
    for (const Parameter& row : parametersOf(after))
        if (const auto twin = std::ranges::find(old, row.key, &Parameter::key);
            twin != old.end() && twin->value() != row.value() && row.key != "scale")
            lines << row.label + ": " + wordsFor(row);
    return lines;
}

} // namespace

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

QString wayOutOfFullScreen()
{
    return Text::tr("Esc leaves full screen");
}

void announceChanges(Workbench& workbench, QObject* owner, const std::function<bool()>& isPresenting)
{
    const auto announce = [&workbench, isPresenting](const QStringList& lines) {
        if (isPresenting() && !lines.isEmpty())
            workbench.flashed(lines.join('\n') + '\n' + wayOutOfFullScreen());
    };
    QObject::connect(&workbench.document(), &Document::viewEdited, owner,
                     [&workbench, announce](const View& before) {
                         announce(changesBetween(before, workbench.scene().view));
                     });
    QObject::connect(&workbench.display(), &Display::changed, owner,
                     [&workbench, announce, before = workbench.display().stereo()]() mutable {
                         announce(changesBetween(before, workbench.display().stereo()));
                         before = workbench.display().stereo();
                     });
    QObject::connect(&workbench, &Workbench::toolChanged, owner, [&workbench, announce] {
        announce({tools().at(static_cast<std::size_t>(workbench.tool())).label});
    });
}

} // namespace knotwork
