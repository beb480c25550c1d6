#include "tests/support/Run.h"

#include "tests/support/Testing.h"

#include <QProcess>

namespace knotwork::testing {

Run::Run(const QStringList& arguments, const QStringList& environment, const QString& program)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program.isEmpty() ? programPath() : program, arguments);
    status = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit
                 ? process.exitCode()
                 : -1;
    output = process.readAllStandardOutput();
    messages = QString::fromUtf8(process.readAllStandardError());
}

} // namespace knotwork::testing
