#include "ui/workbench/LongWork.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QEventLoop>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

namespace knotwork {
namespace {

bool underWay = false;

} // namespace

bool runLongWork(QWidget* window, const QString& label, Cancellable cancellable,
                 const std::function<void(Progress&)>& work)
{
    Progress progress;
    bool finished = false;
    QString failure;
    const std::unique_ptr<QThread> worker(QThread::create([&] {
        try {
            work(progress);
            progress.throwIfCancelled();
            finished = true;
        } catch (const Cancelled&) {
            finished = false;
        } catch (const std::exception& exception) {
            failure = describe(exception);
        }
    }));

    const QScopedValueRollback busy(underWay, true);
    QEventLoop loop;
    QTimer tick;
    QObject::connect(worker.get(), &QThread::finished, &loop, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    worker->start();
    tick.start(300);
    loop.exec(QEventLoop::ExcludeUserInputEvents);

    if (!worker->isFinished()) {
        QProgressDialog dialog(label, cancellable == Cancellable::Yes ? Text::tr("Cancel") : QString(), 0, 0,
                               window);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setMinimumWidth(360);
        dialog.setWindowTitle("Knotwork");
        if (cancellable == Cancellable::Yes)
            QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
        tick.start(50);
        while (!worker->isFinished()) {
            dialog.setMaximum(progress.fraction() > 0 ? 101 : 0);
            dialog.setValue(static_cast<int>(100 * progress.fraction()));
            dialog.show();
            loop.exec();
        }
    }
    worker->wait();
    if (!failure.isEmpty())
        showFailure(window, failure);
    return finished;
}

bool isLongWorkUnderWay()
{
    return underWay;
}

void showFailure(QWidget* window, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, "Knotwork", message, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace knotwork
