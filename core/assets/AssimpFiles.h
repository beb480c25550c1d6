#pragma once

#include "core/assets/ImageDecoder.h"
#include "core/assets/ModelFiles.h"

#include <assimp/IOSystem.hpp>

namespace knotwork {

/// Lets assimp read through ModelFiles, and through nothing else.
class AssimpFiles : public Assimp::IOSystem {
public:
    /// Rewrites the model's own file if assimp would misread it.
    AssimpFiles(ModelFiles& files, EarlyImages& images);

    bool Exists(const char* name) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// What assimp would pass over in silence.
    [[nodiscard]] const std::vector<ImportNote>& warnings() const { return m_warnings; }

private:
    ModelFiles& m_files;
    std::vector<ImportNote> m_warnings;
    std::optional<QByteArray> m_rewritten;
};

} // namespace knotwork
