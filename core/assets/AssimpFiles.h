#pragma once

#include "core/assets/ModelFiles.h"

#include <assimp/IOSystem.hpp>

namespace knotwork {

/// Lets assimp read through ModelFiles, and through nothing else.
class AssimpFiles : public Assimp::IOSystem {
public:
    explicit AssimpFiles(ModelFiles& files) : m_files(files) {}

    bool Exists(const char* name) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// The material libraries that assimp asked for in vain. It carries on without them, in silence.
    [[nodiscard]] const QStringList& missing() const { return m_missing; }

private:
    ModelFiles& m_files;
    QStringList m_missing;
};

} // namespace knotwork
