#include "app/Command.h"
#include "app/TerminalProgress.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/results/DropTest.h"
#include "core/results/RunSummary.h"

namespace knotwork {
namespace {

void readNumber(const Parameter& row, const QString& option, const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !row.accept(number))
        throw UsageError("--" + option, Text::tr("Expected %1, but found %2.").arg(row.allowed(), text));
}

Drop dropOf(const Invocation& invocation)
{
    Drop drop;
    for (const Parameter& row : parametersOf(drop))
        if (invocation.has(row.key))
            readNumber(row, row.key, invocation.text(row.key));
    if (invocation.has("at")) {
        const QStringList parts = invocation.text("at").split(',');
        if (parts.size() != 2)
            throw UsageError("--at",
                             Text::tr("Expected %1, but found %2.").arg("X,Z", invocation.text("at")));
        constexpr Range coordinates{-limits::coordinate, limits::coordinate};
        drop.spot.emplace(0);
        readNumber({.field = &drop.spot->x, .range = coordinates}, "at", parts[0]);
        readNumber({.field = &drop.spot->z, .range = coordinates}, "at", parts[1]);
    }
    return drop;
}

OrderedJson runDrop(Invocation& invocation)
{
    invocation.checkOutputs({historyEnding});
    const Scene scene = invocation.loadScene(ObjLines::Net);
    const Drop drop = dropOf(invocation);
    const DropResult result = [&] {
        TerminalProgress progress(Text::tr("Simulating…"));
        return dropTest(scene, drop, progress);
    }();

    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output")) {
        if (isHistoryFile(path))
            outputs.push_back({path, historyCsv(*result.record.trace, result.scene)});
        else
            std::ranges::move(invocation.sceneOutput(result.scene, Simulation(result.scene).frame(), path),
                              std::back_inserter(outputs));
    }
    invocation.write(outputs);
    const QStringList lines = result.lines();
    if (!invocation.has("json"))
        printOutput(lines.join('\n') + "\n\n" + dropLimits());
    else if (!result.passes())
        printMessage(lines.front());
    return result.report();
}

} // namespace

Command dropCommand()
{
    Drop usual;
    QList<QCommandLineOption> options;
    for (const Parameter& row : parametersOf(usual))
        options.append({row.key, row.help, row.unit.toUpper()});
    options.append({"at", Text::tr("Where it falls, seen from above. The default is the middle."), "X,Z"});
    return {"drop", "SCENE [--mass KG] [--height M] [-o OUT]...",
            Text::tr("Drop a ball into the nets, and report the peaks."), options + outputOptions(), runDrop};
}

} // namespace knotwork
