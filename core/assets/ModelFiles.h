#pragma once

#include "core/assets/ModelData.h"

#include <QDir>
#include <memory>

namespace knotwork {

/// Finds the files that a model names, wherever its author left them, and remembers which were used.
class ModelFiles {
public:
    enum class Purpose : std::uint8_t { Data, Image };

    explicit ModelFiles(ModelSource source);

    /// The name under which the model itself opens.
    [[nodiscard]] const QString& mainName() const { return m_mainName; }
    /// The file, open for reading, or null.
    std::unique_ptr<QIODevice> open(const QString& name, Purpose purpose);
    /// Keeps a file that turned out to be of no use from being packed.
    void forget(const QString& name) { m_used.remove(name); }

    [[nodiscard]] const QMap<QString, QString>& used() const { return m_used; }

private:
    [[nodiscard]] QString locate(const QString& name, Purpose purpose) const;

    ModelSource m_source;
    QString m_mainName;
    QDir m_folder;
    QStringList m_searched; ///< the folders of the model and of its material files
    QMap<QString, QString> m_used;
};

} // namespace knotwork
