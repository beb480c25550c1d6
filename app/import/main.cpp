#include "core/assets/AssimpImport.h"

#include <QCoreApplication>
#include <clocale>
#include <iostream>
#include <tbb/global_control.h>

// knotwork-import FOLDER WORKERS reads one model for Knotwork, which survives if this process does not.
// Progress goes to standard output, as one fraction on each line.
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
    try {
        const tbb::global_control workers(tbb::global_control::max_allowed_parallelism,
                                          std::max(1, arguments[2].toInt()));
        const ImportExchange exchange(arguments[1]);
        exchange.write(importWithAssimp(exchange.readSource(), [](double fraction) {
            std::cout << fraction << '\n' << std::flush;
        }));
        return 0;
    } catch (const std::exception& exception) {
        std::cerr << exception.what() << '\n';
        return 1;
    }
}
