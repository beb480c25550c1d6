// knotwork-import WORKERS PATIENCE reads one model for Knotwork, which survives if this process does not.
// The request comes on standard input and the model goes to standard output. Standard error carries the
// progress, as one fraction on each line.

#include "core/assets/ModelReaders.h"

#include <QCoreApplication>

#include <tbb/global_control.h>

#include <clocale>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

int main(int argc, char** argv)
{
    using namespace knotwork;
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::cerr << "knotwork-import is started by knotwork.\n";
        return 2;
    }
#ifdef Q_OS_WIN
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#elif defined(F_SETPIPE_SZ)
    fcntl(1, F_SETPIPE_SZ, 1 << 20);
#endif
    std::FILE* output = fdopen(dup(1), "wb");
    dup2(2, 1); // some of assimp's readers print
    const auto require = [](bool sent) {
        if (!sent)
            std::_Exit(1);
    };
    const tbb::global_control workers(tbb::global_control::max_allowed_parallelism,
                                      std::max(1, arguments[1].toInt()));
    const ModelSource source = exchange::readSource(
        [&](char* to, std::size_t size) { require(std::fread(to, size, 1, stdin) == 1); });
    ImportBudget budget{std::chrono::seconds(arguments[2].toInt())};
    const ImportResult result =
        readModel(source, budget, [](double fraction) { std::cerr << fraction << '\n'; });
    exchange::write([&](char* from, std::size_t size) { require(std::fwrite(from, size, 1, output) == 1); },
                    result);
    std::_Exit(std::fflush(output)); // without freeing a million small things
}
