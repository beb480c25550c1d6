#pragma once

#include "core/assets/ModelData.h"

#include <QTreeWidget>

namespace knotwork {

/// A model's materials, each with its textures in order and their thumbnails.
class MaterialList : public QTreeWidget {
public:
    MaterialList();

    void showModel(const std::shared_ptr<const ModelData>& model);

private:
    std::shared_ptr<const ModelData> m_shown;
};

} // namespace knotwork
