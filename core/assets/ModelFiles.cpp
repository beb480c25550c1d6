#include "core/assets/ModelFiles.h"

#include <QBuffer>
#include <QUrl>

namespace knotwork {
namespace {

/// Follows the parts of a path from a folder, ignoring letter case. Empty if that leads to no file.
QString followIgnoringCase(QString path, const QStringList& parts)
{
    for (const QString& part : parts) {
        const QDir folder(path);
        path = folder.filePath(part);
        if (QFileInfo::exists(path))
            continue;
        const QStringList entries = folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto found = std::ranges::find_if(
            entries, [&](const QString& entry) { return entry.compare(part, Qt::CaseInsensitive) == 0; });
        if (found == entries.end())
            return {};
        path = folder.filePath(*found);
    }
    return QFileInfo(path).isFile() ? QDir::cleanPath(path) : QString();
}

/// The places to try for a path as written, likeliest first.
std::vector<QStringList> guesses(const QString& path, ModelFiles::Purpose purpose)
{
    const QStringList parts = path.split('/', Qt::SkipEmptyParts);
    std::vector<QStringList> all(parts.size());
    for (qsizetype skipped = 0; skipped < parts.size(); ++skipped)
        all[skipped] = parts.mid(skipped);
    if (parts.isEmpty() || purpose == ModelFiles::Purpose::Data)
        return all;

    QStringList names{parts.last()};
    for (const char* extension : {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".webp", ".tif", ".tiff"})
        names << QFileInfo(parts.last()).completeBaseName() + extension;
    for (const QString& name : names) {
        all.push_back(parts.mid(0, parts.size() - 1) << name);
        for (const QString folder :
             {".", "textures", "texture", "tex", "images", "maps", "..", "../textures"})
            all.push_back(folder.split('/') << name);
    }
    return all;
}

} // namespace

ModelFiles::ModelFiles(ModelSource source, ImportBudget& budget)
    : m_source(std::move(source)),
      m_budget(budget),
      m_mainName(QFileInfo(m_source.path).fileName()),
      m_folder(QFileInfo(m_source.path).absoluteDir()),
      m_searched{m_folder.path()}
{
    for (const QString& path : std::as_const(m_source.located)) // the others are likely to be there too
        m_searched << QFileInfo(path).path();
    m_searched.removeDuplicates();
}

QString ModelFiles::locate(const QString& name, Purpose purpose) const
{
    if (name == m_mainName)
        return m_folder.filePath(name);
    if (QString path = m_source.located.value(name); purpose == Purpose::Image && QFileInfo(path).isFile())
        return path;
    for (QString path : {name, QUrl::fromPercentEncoding(name.toUtf8())}) {
        path = path.trimmed().replace('\\', '/').remove('"');
        if (path.startsWith("file://"))
            path = path.mid(7);
        // Only images are taken from anywhere: Pack would put any other file into a scene unchecked.
        if (purpose == Purpose::Image && QDir::isAbsolutePath(path) && QFileInfo(path).isFile())
            return path;
        for (const QStringList& parts : guesses(path, purpose))
            for (const QString& folder : m_searched)
                if (QString found = followIgnoringCase(folder, parts); !found.isEmpty())
                    return found;
    }
    return {};
}

std::unique_ptr<QIODevice> ModelFiles::open(const QString& name, Purpose purpose)
{
    std::unique_ptr<QIODevice> device;
    if (!m_source.packed.isEmpty()) {
        if (!m_source.packed.contains(name))
            return nullptr;
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(m_source.packed.value(name));
        device = std::move(buffer);
    } else {
        const QString path = locate(name, purpose);
        if (path.isEmpty())
            return nullptr;
        m_used.insert(name, path);
        if (const QString folder = QFileInfo(path).path();
            purpose == Purpose::Data && !m_searched.contains(folder))
            m_searched << folder;
        device = std::make_unique<QFile>(path);
    }
    if (!device->open(QIODevice::ReadOnly))
        return nullptr;
    if (!m_counted.contains(name))
        m_budget.allowFor(device->size());
    m_counted << name;
    return device;
}

QByteArray ModelFiles::contents(const QString& name, Purpose purpose)
{
    std::unique_ptr<QIODevice> device = open(name, purpose);
    auto* file = qobject_cast<QFile*>(device.get());
    const uchar* mapped = file && purpose == Purpose::Data ? file->map(0, file->size()) : nullptr;
    if (!mapped)
        return m_read.emplace_back(device ? device->readAll() : QByteArray());
    m_mapped.push_back(std::move(device));
    return QByteArray::fromRawData(reinterpret_cast<const char*>(mapped), file->size());
}

} // namespace knotwork
