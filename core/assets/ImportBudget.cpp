#include "core/assets/ImportBudget.h"

#include <QtGlobal>

#include <algorithm>
#include <cstdlib>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

// A sanitizer reserves terabytes.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define KNOTWORK_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define KNOTWORK_SANITIZED
#endif
#endif

namespace knotwork {
namespace {

void limitMemory([[maybe_unused]] std::int64_t bytes)
{
#if defined(Q_OS_UNIX) && !defined(KNOTWORK_SANITIZED)
    const std::int64_t most = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE) / 4 * 3;
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min<rlim_t>(std::min(bytes, most), limit.rlim_max);
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

} // namespace

ImportBudget::ImportBudget(std::chrono::seconds patience)
    : m_deadline(std::chrono::steady_clock::now() + patience)
{
    allowFor(0);
    std::thread([this] {
        while (true) {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            exitIfLate();
        }
    }).detach();
}

void ImportBudget::exitIfLate() const
{
    if (!m_lifted && std::chrono::steady_clock::now() > m_deadline + std::chrono::microseconds(2 * m_bytes))
        std::_Exit(exitStatusWhenLate);
}

void ImportBudget::allowFor(std::int64_t bytes)
{
    // Draco packs a triangle into 2 bytes, and assimp needs 200. Each worker has a stack.
    const std::int64_t stacks = std::int64_t{std::thread::hardware_concurrency()} * (16 << 20);
    if (!m_lifted)
        limitMemory((std::int64_t{512} << 20) + stacks + 400 * (m_bytes += bytes));
}

void ImportBudget::lift()
{
    exitIfLate();
    m_lifted = true;
    limitMemory(INT64_MAX);
}

} // namespace knotwork
