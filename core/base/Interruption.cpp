#include "core/base/Interruption.h"

#include <cassert>
#include <csignal>

namespace knotwork {
namespace {

std::atomic<Progress*> interruptedWork = nullptr;
std::atomic<int> caughtSignal = 0;

void cancelWork(int number)
{
    caughtSignal = number;
    if (Progress* progress = interruptedWork)
        progress->cancel();
}

} // namespace

Interruption::Interruption(Progress& progress)
{
    assert(!interruptedWork);
    interruptedWork = &progress;
    std::vector<int> numbers{SIGINT, SIGTERM};
#ifdef SIGHUP
    numbers.push_back(SIGHUP);
#endif
    for (const int number : numbers) {
        m_oldHandlers.emplace_back(number, std::signal(number, cancelWork));
        if (m_oldHandlers.back().second == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
}

Interruption::~Interruption()
{
    for (const auto& [number, handler] : m_oldHandlers)
        std::signal(number, handler);
    interruptedWork = nullptr;
    if (const int number = caughtSignal.exchange(0); number != 0)
        std::raise(number);
}

} // namespace knotwork
