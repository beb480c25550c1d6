#include "app/Command.h"
#include "app/TerminalProgress.h"
#include "core/base/Text.h"
#include "core/paper/Papers.h"
#include "core/results/Exports.h"
#include "core/results/MeshExport.h"
#include "core/results/ResultTables.h"
#include "core/results/SagSearch.h"
#include "core/scene/Spans.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Renderer.h"
#include "ui/viewport/ResultMarks.h"

namespace knotwork {
namespace {

/// For the nets that have a tension; or, if none has, for every net of cord.
void meetSag(Scene& scene, const QString& text)
{
    double sag = 0;
    if (const Parameter row = sagRow(sag); !row.accept(text.toDouble()))
        throw UsageError("--sag", Text::tr("Expected %1, but found %2.").arg(row.allowed(), text));
    const auto hasTensions = [](const Object& object) {
        return object.as<Net>() && object.as<Net>()->hasTensions();
    };
    const bool isChosen = std::ranges::any_of(scene.objects, hasTensions);
    QStringList lines;
    std::ranges::for_each(divideSpans(scene), printMessage);
    {
        TerminalProgress progress(Text::tr("Settling…"));
        for (const Object& object : scene.objects)
            if (isChosen ? hasTensions(object)
                         : object.as<Net>() && object.as<Net>()->material.kind == MaterialKind::Cord)
                lines << tensionForSag(scene, object.id, sag, progress);
    }
    if (lines.isEmpty())
        throw Error("--sag", Text::tr("Only a net of cord can be given a tension."));
    std::ranges::for_each(lines, printMessage);
}

QImage pictureOf(const Study& study)
{
    const HeadlessContext context;
    return Renderer().picture(reportRequest(study));
}

void printTable(const ResultTable& table)
{
    std::vector<QStringList> lines(1 + table.rows.size());
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        QStringList cells{table.columns[column].heading};
        for (const ResultTable::Row& row : table.rows)
            cells << table.text(row, column).simplified();
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        const bool isNumber = std::ranges::any_of(table.rows, [&](const ResultTable::Row& row) {
            return row.cells[column].typeId() == QMetaType::Double;
        });
        for (int i = 0; i < cells.size(); ++i)
            lines[i] << (isNumber ? cells[i].rightJustified(width) : cells[i].leftJustified(width));
    }
    printOutput({});
    for (const QStringList& line : lines)
        printOutput(line.join("  ").trimmed());
}

void printResults(const Study& study, const Results& results)
{
    const Scene& scene = study.scene;
    printOutput(summaryOf(results, scene.view.units));
    if (study.cases.size() > 1)
        printTable(caseTable(study, scene.view.units));
    if (study.cases.size() > 1 || scene.checks != Checks()) {
        const Findings findings(study, Results(study, nullptr), scene.checks, scene.view.units);
        printTable(checkTable(findings));
        printOutput(findings.verdict);
    }
}

OrderedJson runSettle(Invocation& invocation)
{
    invocation.checkOutputs({".csv", ".anchors.csv", ".bars.csv", ".dxf", ".pdf", ".shop.pdf", ".shop.dxf"});

    Scene scene = invocation.loadScene(ObjLines::Net);
    if (!scene.has<Net>())
        throw Error(invocation.file(), Text::tr("There is no net to settle."));
    if (invocation.has("sag"))
        meetSag(scene, invocation.text("sag"));
    OrderedJson report;
    const Study study = invocation.settle(scene, report);
    if (invocation.has("json") && !invocation.has("output"))
        return report;
    const Results results(study, invocation.has("case") ? &study.cases.back() : nullptr);
    const Frame frame = Simulation(scene).frame();
    const ExportOptions options{.arch = invocation.has("arch")};
    // An OBJ of cord alone is a drawing: one line for each rope, in the frame that it came in.
    const bool isDrawing =
        options.arch ||
        (!invocation.has("only") && std::ranges::all_of(scene.objects, [](const Object& object) {
            return object.as<Net>() && object.as<Net>()->material.kind == MaterialKind::Cord &&
                   !object.asset();
        }));
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output")) {
        if (const std::optional<PaperKind> kind = paperKindOf(path))
            outputs.push_back(
                paperFile(study, path, kind == PaperKind::Report ? pictureOf(study) : QImage()));
        else if (exportKindOf(path) && (isDrawing || !isMeshFile(path)))
            outputs.push_back(exportResults(results, path, options));
        else
            std::ranges::move(invocation.sceneOutput(scene, frame, path), std::back_inserter(outputs));
    }
    invocation.write(outputs);
    if (!invocation.has("json"))
        printResults(study, results);
    return report;
}

} // namespace

Command settleCommand()
{
    return {
        "settle", "SCENE [-o OUT]...", Text::tr("Find the rest shape, its forces and the lengths to cut."),
        outputOptions() +
            QList<QCommandLineOption>{
                caseOption(),
                {"arch", Text::tr("Flip the exported shape into an arch.")},
                {"sag",
                 Text::tr("Find the least tension at which the net sags no more than this under its loads."),
                 "METRES"}},
        runSettle};
}

} // namespace knotwork
