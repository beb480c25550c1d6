#include "app/TerminalProgress.h"

#include <QElapsedTimer>
#include <QTextStream>
#include <condition_variable>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace knotwork {

TerminalProgress::TerminalProgress(const QString& label)
{
    if (isatty(fileno(stderr)) != 0)
        m_shower = std::jthread([this, label](const std::stop_token& stop) { show(stop, label); });
}

void TerminalProgress::show(const std::stop_token& stop, const QString& label) const
{
    using namespace std::chrono_literals;
    constexpr auto wipeLine = "\r\x1b[K";
    QElapsedTimer clock;
    clock.start();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    bool shown = false;
    while (!wake.wait_for(lock, stop, shown ? 200ms : 700ms, [&] { return stop.stop_requested(); })) {
        const QString share =
            fraction() > 0 ? QString("%1 %, ").arg(static_cast<int>(100 * fraction())) : QString();
        QTextStream(stderr) << wipeLine << label << ' ' << share << clock.elapsed() / 1000 << " s";
        shown = true;
    }
    if (shown)
        QTextStream(stderr) << wipeLine;
}

} // namespace knotwork
