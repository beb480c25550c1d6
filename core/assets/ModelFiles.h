#pragma once

#include "core/assets/ImportBudget.h"
#include "core/assets/ModelData.h"

#include <QDir>
#include <QSet>
#include <memory>

namespace knotwork {

/// Finds the files that a model names, wherever its author left them, and remembers which were used.
class ModelFiles {
public:
    enum class Purpose : std::uint8_t { Data, Image };

    ModelFiles(ModelSource source, ImportBudget& budget);

    /// The name under which the model itself opens.
    [[nodiscard]] const QString& mainName() const { return m_mainName; }
    /// The file, open for reading, or null.
    std::unique_ptr<QIODevice> open(const QString& name, Purpose purpose);
    /// All of the file, which stays valid as long as this object. Empty if there is none.
    QByteArray contents(const QString& name, Purpose purpose);
    /// The same for an image that may turn out not to be used.
    QByteArray peekImage(const QString& name)
    {
        QByteArray bytes = contents(name, Purpose::Image);
        forget(name);
        return bytes;
    }
    /// Keeps a file that turned out to be of no use from being packed.
    void forget(const QString& name) { m_used.remove(name); }

    [[nodiscard]] const QMap<QString, QString>& used() const { return m_used; }

private:
    [[nodiscard]] QString locate(const QString& name, Purpose purpose) const;

    ModelSource m_source;
    ImportBudget& m_budget;
    std::vector<std::unique_ptr<QIODevice>> m_mapped;
    QByteArrayList m_read;
    QString m_mainName;
    QDir m_folder;
    QStringList m_searched; ///< the folders of the model and of its material files
    QMap<QString, QString> m_used;
    QSet<QString> m_counted;
};

} // namespace knotwork
