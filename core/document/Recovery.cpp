#include "core/document/Recovery.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/io/SceneFiles.h"

#include <QUuid>

namespace knotwork {

RecoverySlot::RecoverySlot(const QString& stem) : m_stem(stem), m_lock(stem + ".lock")
{
    m_lock.setStaleLockTime(0); // stale only when its process is gone
    m_lock.tryLock();
}

std::unique_ptr<RecoverySlot> RecoverySlot::create(const QString& folder)
{
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return std::make_unique<RecoverySlot>(folder + '/' + QUuid::createUuid().toString(QUuid::Id128));
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::abandoned(const QString& folder)
{
    QStringList stems;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.knotwork", "*.lock"}, QDir::Files, QDir::Time))
        stems << file.dir().filePath(file.baseName());
    stems.removeDuplicates();

    std::vector<std::unique_ptr<RecoverySlot>> found;
    for (const QString& stem : stems) {
        auto slot = std::make_unique<RecoverySlot>(stem);
        if (slot->m_lock.isLocked() && QFile::exists(slot->scenePath()))
            found.push_back(std::move(slot));
        else if (slot->m_lock.isLocked())
            slot->clear();
    }
    return found;
}

void RecoverySlot::store(const Scene& scene, const Origin& origin) const
{
    writeFiles({{m_stem + ".origin", origin.fingerprint.toHex() + '\n' + origin.path.toUtf8()}});
    writeSceneFile(scene, scenePath());
}

void RecoverySlot::clear() const
{
    // The scene goes first, and the patterns take in what a killed write left behind.
    const QFileInfo stem(m_stem);
    for (const char* pattern : {".knotwork*", ".origin*"})
        for (const QFileInfo& file : stem.dir().entryInfoList({stem.fileName() + pattern}, QDir::Files))
            QFile::remove(file.filePath());
}

Origin RecoverySlot::origin() const
{
    QFile file(m_stem + ".origin");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray fingerprint = QByteArray::fromHex(file.readLine());
    return {QString::fromUtf8(file.readAll()), fingerprint};
}

QDateTime RecoverySlot::time() const
{
    return QFileInfo(scenePath()).lastModified();
}

Autosave::Autosave(Document& document, const QString& folder)
    : m_document(document), m_slot(RecoverySlot::create(folder))
{
    m_worker.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::stateChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    m_worker.waitForDone();
    m_slot->clear();
}

void Autosave::adopt(std::unique_ptr<RecoverySlot> slot)
{
    m_worker.waitForDone();
    std::exchange(m_slot, std::move(slot))->clear();
}

void Autosave::schedule()
{
    // Further edits do not put the write off, so steady work is never far ahead of it.
    if (!m_document.isModified())
        m_timer.start(0);
    else if (!m_timer.isActive())
        m_timer.start(m_delay);
}

void Autosave::write()
{
    m_worker.clear(); // a write that has not begun is out of date
    if (!m_document.isModified()) {
        m_worker.start([this] { m_slot->clear(); });
        return;
    }
    m_worker.start([this, scene = m_document.shownScene(), origin = m_document.origin()] {
        try {
            m_slot->store(scene, origin);
            stored();
        } catch (const std::exception& exception) {
            failed(describe(exception));
        }
    });
}

} // namespace knotwork
