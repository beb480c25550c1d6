#pragma once

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/io/Json.h"
#include "core/results/Findings.h"
#include "core/simulation/Simulation.h"

#include <QCommandLineParser>

namespace knotwork {

/// The command line was wrong, rather than the input.
struct UsageError : Error {
    using Error::Error;
};

struct NotConverged : Error {
    using Error::Error;
};

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, NotConverged = 3 };

/// What an OBJ of lines alone is taken for.
enum class ObjLines : std::uint8_t { Model, Net };

/// A command's parsed arguments, and the steps that all commands share.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] bool has(const QString& option) const { return m_parser.isSet(option); }
    [[nodiscard]] QString text(const QString& option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList all(const QString& option) const { return m_parser.values(option); }
    [[nodiscard]] int wholeNumber(const QString& option, Range range, int fallback) const;
    void require(const QString& option) const;

    [[nodiscard]] QString file() const { return m_parser.positionalArguments().at(0); }
    /// The scene or model that was named, with --set and --refine applied and its models imported.
    /// Refuses an -o that would replace what it is made from.
    [[nodiscard]] Scene loadScene(ObjLines lines = ObjLines::Model);
    /// Throws a UsageError if one of these is the input, or a file that it uses. A scene may replace itself.
    void requireSpared(const QStringList& outputs) const;
    /// Writes all or none.
    void write(const std::vector<OutputFile>& outputs) const;

    /// Simulates --frames and returns the last with its record, after putting its poses into the scene.
    Frame advance(Scene& scene, OrderedJson& report) const;
    /// Whether an -o names a history.
    [[nodiscard]] bool wantsHistory() const;
    /// Turns a view that has been framed as far as its turntable goes in --frames.
    void spin(View& view) const;

    /// Solves the scene's cases, or the one of --case, and puts the rest shapes under its own loads or in
    /// that case into the scene. Throws NotConverged, after printing the report if it was asked for.
    Study settle(Scene& scene, OrderedJson& report) const;

    /// Refuses an -o that names no scene, no mesh and none of the other endings.
    void checkOutputs(const QStringList& otherEndings = {}) const;
    /// The files for one -o that names a scene or a mesh.
    [[nodiscard]] std::vector<OutputFile> sceneOutput(Scene scene, const Frame& frame,
                                                      const QString& path) const;

private:
    [[nodiscard]] Scene readInput(ObjLines lines, Progress& progress) const;
    /// In the order given. Returns what the user should know.
    QStringList applyEdits(Scene& scene, Progress& progress) const;

    const QCommandLineParser& m_parser;
    QStringList m_usedFiles;
};

struct Command {
    QString name;
    QString synopsis; ///< what follows the name
    QString summary;
    QList<QCommandLineOption> options;
    /// Does the work, and returns the report.
    std::function<OrderedJson(Invocation&)> run;
};

Command infoCommand();
Command simulateCommand();
Command settleCommand();
Command dropCommand();
Command renderCommand();

QCommandLineOption framesOption();
QCommandLineOption caseOption();
QList<QCommandLineOption> outputOptions();

void printOutput(const QString& text);
/// To standard error.
void printMessage(const QString& text);

} // namespace knotwork
