#include "app/Command.h"

#include "app/TerminalProgress.h"
#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneWriter.h"
#include "core/io/Settings.h"
#include "core/results/MeshExport.h"
#include "core/results/Report.h"
#include "core/results/RunSummary.h"
#include "core/results/StudyReport.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/Reshape.h"
#include "core/scene/Spans.h"
#include "core/scene/TieEdits.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>

namespace knotwork {
namespace {

const Object& objectNamed(const Scene& scene, const QString& name)
{
    QStringList names;
    for (const Object& object : scene.objects) {
        if (object.name == name)
            return object;
        names << object.name;
    }
    throw Error(
        Text::tr("Expected %1, but found %2.").arg(Text::tr("one of %1").arg(names.join(", ")), name));
}

/// What `act` refuses is wrong usage of the option.
template <class Act>
auto asUsageOf(const QString& option, const Act& act)
{
    try {
        return act();
    } catch (const Error& error) {
        throw UsageError(option, error.message());
    }
}

} // namespace

int Invocation::wholeNumber(const QString& option, Range range, int fallback) const
{
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const double given = text(option).toDouble(&isNumber);
    int number = 0;
    if (const Parameter row{.field = &number, .range = range}; !isNumber || !row.accept(given))
        throw UsageError("--" + option,
                         Text::tr("Expected %1, but found %2.").arg(row.allowed(), text(option)));
    return number;
}

void Invocation::require(const QString& option) const
{
    if (!has(option))
        throw UsageError(Text::tr("The option --%1 is required.").arg(option));
}

Scene Invocation::readInput(ObjLines lines, Progress& progress) const
{
    const bool isObj = file().endsWith(".obj", Qt::CaseInsensitive);
    const bool isNet =
        isNetFile(file()) || (isObj && (has("layers") || (lines == ObjLines::Net && holdsOnlyLines(file()))));
    if (has("layers") && (!isNet || isAnchorTable(file())))
        throw UsageError("--layers", Text::tr("Only a drawing has layers."));
    if (has("encoding") && !isNet)
        throw UsageError("--encoding", Text::tr("Only a table or a drawing takes an encoding."));
    FileUnits units;
    for (const QString key : {"unit", "up"}) {
        if (has(key) && isSceneFile(file()))
            throw UsageError("--" + key, Text::tr("A scene has its own units."));
        if (has(key))
            asUsageOf("--" + key, [&] { setParameter(parametersOf(units), key, text(key).toLower()); });
    }
    if (isSceneFile(file()))
        return readSceneFile(file(), progress).scene;
    if (isNet) {
        ImportOptions options{.units = units, .encoding = text("encoding")};
        if (has("layers"))
            options.layers =
                all("layers").join(',').split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
        return {.view = {.framing = Framing::FitAndLookDown},
                .objects = {{.name = "net", .body = importNet(file(), options, progress)}}};
    }
    Object model = importModelObject(file(), progress);
    model.as<Model>()->units = units;
    return sceneAround(std::move(model));
}

QStringList Invocation::applyEdits(Scene& scene, Progress& progress) const
{
    QStringList settings = all("set");
    QStringList refined = all("refine");
    QStringList notes;
    for (const QString& option : m_parser.optionNames()) {
        if (option == "set") {
            notes += asUsageOf("--set", [&] { return applySetting(scene, settings.takeFirst(), progress); });
        } else if (option == "refine") {
            const QString name = refined.takeFirst();
            for (const QString& note : asUsageOf("--refine", [&] {
                     const Scene before = scene;
                     QStringList losses = refine(scene, objectNamed(scene, name).id);
                     keepTies(before, scene);
                     scene.validate();
                     return losses;
                 }))
                notes << name + ": " + note;
        }
    }
    return notes;
}

Scene Invocation::loadScene(ObjLines lines)
{
    Scene scene;
    QStringList notes;
    {
        TerminalProgress progress(Text::tr("Opening %1…").arg(QFileInfo(file()).fileName()));
        scene = readInput(lines, progress);
        m_usedFiles = filesUsedBy(scene);
        notes = applyEdits(scene, progress);
        importModels(scene, progress);
    }
    m_usedFiles += filesUsedBy(scene);
    if (m_parser.optionNames().contains("o") || m_parser.optionNames().contains("output"))
        requireSpared(all("output"));
    for (const QString& line : notes + modelWarnings(scene))
        printMessage(line);
    return scene;
}

void Invocation::requireSpared(const QStringList& outputs) const
{
    for (const QString& output : outputs) {
        const bool mayReplaceInput = isSceneFile(file()) && isSceneFile(output) && !has("only");
        asUsageOf("-o", [&] {
            knotwork::requireSpared(mayReplaceInput ? m_usedFiles : QStringList{file()} + m_usedFiles,
                                    {output});
        });
    }
}

void Invocation::write(const std::vector<OutputFile>& outputs) const
{
    requireSpared(pathsOf(outputs)); // an OBJ brings files of its own
    writeFiles(outputs);
}

Frame Invocation::advance(Scene& scene, OrderedJson& report) const
{
    const int frames = wholeNumber("frames", {0, INT_MAX}, 0);
    TerminalProgress progress(Text::tr("Simulating…"));
    Simulation simulation(scene, {.tracedValues = wantsHistory() ? SIZE_MAX : 0,
                                  .tracesQuickEnergy = has("json") || wantsHistory()});
    QElapsedTimer timer;
    timer.start();
    for (int done = 0; done < frames; ++done) {
        progress.report(static_cast<double>(done) / frames);
        simulation.step();
    }
    report.update({{"frames", frames},
                   {"substeps", simulation.substeps()},
                   {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9}});

    Frame frame = simulation.frame();
    reportFrame(scene, frame, has("full") && has("json"), report);
    if (frames > 0 || has("json") || wantsHistory()) {
        frame.record = std::make_shared<const Record>(simulation.record());
        reportRun(scene, frame, *frame.record, report);
        for (const QString& line : cautionsOf(*frame.record))
            printMessage(line);
    }
    frame.pose(scene);
    return frame;
}

bool Invocation::wantsHistory() const
{
    return std::ranges::any_of(all("output"), isHistoryFile);
}

void Invocation::spin(View& view) const
{
    view.spin(static_cast<double>(wholeNumber("frames", {0, INT_MAX}, 0)) / framesPerSecond);
}

Study Invocation::settle(Scene& scene, OrderedJson& report) const
{
    StudyOptions options;
    if (has("case"))
        options.only = asUsageOf("--case", [&] { return caseCalled(scene, text("case")).name; });
    std::ranges::for_each(divideSpans(scene), printMessage);
    QElapsedTimer timer;
    timer.start();
    Study study = [&] {
        TerminalProgress progress(Text::tr("Settling…"));
        return Study(scene, options, progress);
    }();
    double residual = 0;
    for (const CaseResult& result : study.cases)
        residual = std::max(residual, result.shown ? result.shown->settlement.residual() : 0);
    report = {{"frames", 0},
              {"substeps", 0},
              {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9},
              {"converged", study.converged()},
              {"residual", residual}};
    if (has("json"))
        reportCases(study, has("full"), report);
    if (!study.converged()) {
        if (has("json"))
            printOutput(formatJson(report).trimmed());
        throw NotConverged(study.failures().join('\n'));
    }

    const CaseResult& shown = options.only ? study.cases.back() : study.own();
    const Findings findings(study, Results(study, nullptr), scene.checks, scene.view.units);
    std::ranges::for_each(shown.shown->settlement.verdict() + study.cautions() + findings.gaps, printMessage);
    if (!findings.passes())
        std::ranges::for_each(QStringList{findings.verdict} + findings.faults(), printMessage);
    shown.shown->settlement.pose(scene);
    if (has("json"))
        reportStudy(scene, study, shown, findings, has("full"), report);
    return study;
}

void Invocation::checkOutputs(const QStringList& otherEndings) const
{
    const QStringList endings = QStringList{".knotwork", ".glb", ".obj", ".ply", ".stl"} + otherEndings;
    for (const QString& path : all("output"))
        if (std::ranges::none_of(
                endings, [&](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); }))
            throw UsageError(path,
                             Text::tr("The name of the output must end in %1.").arg(endings.join(", ")));
}

std::vector<OutputFile> Invocation::sceneOutput(Scene scene, const Frame& frame, const QString& path) const
{
    for (const QString& name : all("only"))
        asUsageOf("--only", [&] { return objectNamed(scene, name).id; });
    std::erase_if(scene.objects,
                  [&](const Object& object) { return has("only") && !all("only").contains(object.name); });
    if (isSceneFile(path)) {
        if (has("pack"))
            packModels(scene);
        scene.view.frame(frame.boundsOf(scene), 4.0 / 3);
        return {{path, formatScene(scene, sceneFolder(path))}};
    }
    MeshExport meshes = exportMeshes(scene, frame, path);
    for (const QString& line : meshes.omissions)
        printMessage(line);
    return std::move(meshes.files);
}

QList<QCommandLineOption> outputOptions()
{
    return {{{"o", "output"},
             Text::tr("Write the result; the extension picks the format. Can be repeated."),
             "OUT"},
            {"only", Text::tr("Write only this object to a scene or a mesh. Can be repeated."), "NAME"},
            {"pack", Text::tr("Put the models and their textures inside the scene that is written.")}};
}

QCommandLineOption caseOption()
{
    return {"case", Text::tr("Settle only this load case, and give its shape and forces."), "NAME"};
}

QCommandLineOption framesOption()
{
    return {"frames", Text::tr("Advance N frames of 1/60 s from the saved pose."), "N"};
}

void printOutput(const QString& text)
{
    QTextStream(stdout) << text << '\n';
}

void printMessage(const QString& text)
{
    QTextStream(stderr) << "knotwork: " << text << '\n';
}

} // namespace knotwork
