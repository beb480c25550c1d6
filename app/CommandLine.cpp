#include "app/CommandLine.h"

#include "app/Command.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"

#include <QFile>
#include <QFileInfo>
#include <tbb/global_control.h>

namespace knotwork {
namespace {

std::vector<Command> commands()
{
    return {infoCommand(), simulateCommand(), settleCommand(), dropCommand(), renderCommand()};
}

QCommandLineOption workersOption()
{
    return {"workers", Text::tr("Use at most N processor threads."), "N"};
}

QList<QCommandLineOption> sharedOptions()
{
    return {
        {"set", Text::tr("Change a value, such as world.gravity=1.62 or net.shape.rows=50. Can be repeated."),
         "KEY=VALUE"},
        {"refine", Text::tr("Halve a net's spacing, and keep its size, pose and pins. Can be repeated."),
         "NAME"},
        {"unit", Text::tr("The unit of the file's coordinates."), "m|cm|mm|ft|in"},
        {"up", Text::tr("The axis that points up in the file."), "y|z"},
        {"layers", Text::tr("Take these layers of a drawing, in place of those that it shows."), "A,B"},
        {"encoding", Text::tr("The code page of a table that is not Unicode, such as windows-1252."), "NAME"},
        {"json", Text::tr("Print the report as JSON on standard output.")},
        {"full", Text::tr("Add the arrays to the report.")},
        workersOption(),
        {{"h", "help"}, Text::tr("Show this help.")}};
}

void capWorkers(const Invocation& invocation)
{
    if (!invocation.has("workers"))
        return;
    const int count = invocation.wholeNumber("workers", {1, 4096}, 1);
    static const tbb::global_control cap(tbb::global_control::max_allowed_parallelism, count);
    qputenv("LP_NUM_THREADS", QByteArray::number(count)); // Mesa's software renderer
}

void parse(QCommandLineParser& parser, const QStringList& arguments)
{
    if (!parser.parse(QStringList{"knotwork"} + arguments))
        throw UsageError(parser.errorText());
}

/// Takes the command's name out of the arguments. Options may stand before it.
std::optional<Command> takeCommand(QStringList& arguments)
{
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        for (const Command& command : commands()) {
            if (command.name == arguments[i]) {
                arguments.removeAt(i);
                return command;
            }
        }
        if (QStringList{"--workers", "--set", "--refine", "--unit", "--up", "--layers", "--encoding"}
                .contains(arguments[i]))
            ++i;
        else if (!arguments[i].startsWith('-'))
            break;
    }
    return std::nullopt;
}

void printOverview()
{
    printOutput("knotwork [FILE...]\n    " + Text::tr("Open the window on a scene or on models."));
    for (const Command& command : commands())
        printOutput(QString("knotwork %1 %2\n    %3").arg(command.name, command.synopsis, command.summary));
    printOutput(
        '\n' +
        Text::tr("knotwork COMMAND --help lists a command's options, and knotwork --version the version."));
}

void printHelp(const Command& command)
{
    printOutput(QString("knotwork %1 %2\n%3\n").arg(command.name, command.synopsis, command.summary));
    for (const QCommandLineOption& option : command.options + sharedOptions()) {
        QStringList names;
        for (const QString& name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        printOutput("  " + (names.join(", ") + ' ' + option.valueName()).leftJustified(22) +
                    option.description());
    }
}

void runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options + sharedOptions());
    parse(parser, arguments);
    if (parser.isSet("help")) {
        printHelp(command);
        return;
    }
    if (parser.positionalArguments().size() != 1)
        throw UsageError(
            Text::tr("Name one file: %1").arg("knotwork " + command.name + ' ' + command.synopsis));

    Invocation invocation(parser);
    capWorkers(invocation);
    const OrderedJson report = command.run(invocation);
    if (QFile output; parser.isSet("json") && output.open(stdout, QIODevice::WriteOnly))
        if (output.write(formatJson(report)) < 0 || !output.flush())
            throw writeFailure({}, {errno, std::generic_category()});
}

} // namespace

bool isHeadless(const QStringList& arguments)
{
    QStringList rest = arguments;
    return takeCommand(rest) || std::ranges::any_of(arguments, [](const QString& argument) {
               return QStringList{"-h", "--help", "-v", "--version"}.contains(argument);
           });
}

int runHeadless(const QStringList& arguments)
{
    QStringList rest = arguments;
    if (const std::optional<Command> command = takeCommand(rest))
        runCommand(*command, rest);
    else if (rest.contains("--help") || rest.contains("-h"))
        printOverview();
    else
        printOutput("Knotwork " + QCoreApplication::applicationVersion());
    return static_cast<int>(ExitStatus::Done);
}

QStringList windowFiles(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(workersOption());
    const bool understood = parser.parse(QStringList{"knotwork"} + arguments);
    QStringList files = parser.positionalArguments();
    if (const QFileInfo first(files.value(0));
        !files.isEmpty() && !first.exists() && first.suffix().isEmpty()) {
        QStringList names;
        for (const Command& command : commands())
            names << command.name;
        throw UsageError(files[0], Text::tr("This is neither a file nor a command. Did you mean \"%1\"?")
                                       .arg(nearestWord(files[0], names)));
    }
    if (!understood)
        throw UsageError(parser.errorText());
    capWorkers(Invocation(parser));
    return files;
}

} // namespace knotwork
