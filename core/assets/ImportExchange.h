#pragma once

#include "core/assets/ModelData.h"

namespace knotwork {

struct ImportResult {
    bool succeeded = false;
    ImportNote failure;
    ModelData model;
};

/// The two files through which the program and its import process talk, in a private temporary folder.
/// Both ends are the same build, so the layout is that of memory.
class ImportExchange {
public:
    explicit ImportExchange(QString folder) : m_folder(std::move(folder)) {}

    void write(const ModelSource& source) const;
    void write(const ImportResult& result) const;
    [[nodiscard]] ModelSource readSource() const;
    [[nodiscard]] ImportResult readResult() const;

private:
    QString m_folder;
};

} // namespace knotwork
