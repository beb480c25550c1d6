#pragma once

#include "ui/workbench/Workbench.h"

#include <QLabel>
#include <QTreeWidget>

namespace knotwork {

/// The selected object's materials, each with its textures and where the shader finds them.
/// A click on a row lights up that material's meshes, and shows a texture large.
class TextureInspector : public QWidget {
public:
    explicit TextureInspector(Workbench& workbench);

    ~TextureInspector() override { m_list.disconnect(this); }

    void showModel(const std::shared_ptr<const ModelData>& model);

private:
    void addMaterial(int number, const std::vector<QIcon>& thumbnails);
    void inspect();

    Workbench& m_workbench;
    std::shared_ptr<const ModelData> m_shown;
    QTreeWidget m_list;
    QLabel m_preview;
};

} // namespace knotwork
