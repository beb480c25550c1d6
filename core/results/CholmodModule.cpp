#include "core/results/CholmodModule.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <QLibrary>

namespace knotwork {

std::unique_ptr<StiffnessMatrix> makeCholmodMatrix(const std::vector<bool>& isFree,
                                                   std::span<const Thread> threads)
{
    static const auto make = [] {
        QLibrary module(installedFile(KNOTWORK_CHOLMOD_MODULE));
        if (const QFunctionPointer function = module.resolve("newCholmodMatrix"))
            return reinterpret_cast<decltype(&newCholmodMatrix)>(function);
        throw Error(module.errorString());
    }();
    return std::unique_ptr<StiffnessMatrix>(make(isFree, threads));
}

} // namespace knotwork
