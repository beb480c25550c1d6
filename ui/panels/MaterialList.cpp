#include "ui/panels/MaterialList.h"

#include "core/base/Text.h"
#include "ui/workbench/Theme.h"

namespace knotwork {
namespace {

constexpr QSize thumbnailSize(32, 32);

QString labelOf(TextureType type)
{
    const QStringList labels{
        Text::tr("Diffuse"), Text::tr("Specular"),  Text::tr("Ambient"),      Text::tr("Emissive"),
        Text::tr("Opacity"), Text::tr("Normal"),    Text::tr("Occlusion"),    Text::tr("Metal and roughness"),
        Text::tr("Height"),  Text::tr("Shininess"), Text::tr("Displacement"), Text::tr("Reflection"),
        Text::tr("Other")};
    return labels.at(static_cast<int>(type));
}

QIcon thumbnail(const QImage& image)
{
    // Sampling first keeps a huge texture from holding up the window.
    return QPixmap::fromImage(
        image.scaled(4 * thumbnailSize)
            .scaled(2 * thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

MaterialList::MaterialList()
{
    setObjectName("materials");
    setAccessibleName(Text::tr("Materials and textures"));
    setHeaderLabel(Text::tr("Materials and textures"));
    setIconSize(thumbnailSize);
    setIndentation(12);
    setMinimumHeight(160);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void MaterialList::showModel(const std::shared_ptr<const ModelData>& model)
{
    setVisible(model != nullptr);
    if (std::exchange(m_shown, model) == model)
        return;
    clear();
    if (!model)
        return;
    std::vector<QIcon> thumbnails(model->images.size());
    std::ranges::transform(model->images, thumbnails.begin(), thumbnail);
    std::vector<bool> used(model->materials.size());
    for (const Mesh& mesh : model->meshes)
        used[mesh.material] = true;

    for (std::size_t i = 0; i < used.size(); ++i) {
        const Material& material = model->materials[i];
        if (!used[i] && material.textures.empty())
            continue;
        auto* parent = new QTreeWidgetItem(
            this, {material.name.isEmpty() ? Text::tr("Material: %1").arg(i) : material.name});
        for (const Texture& texture : material.textures) {
            const bool found = texture.image >= 0;
            const QSize size = found ? model->images[texture.image].size() : QSize();
            const QString file = QString(texture.source).replace('\\', '/').section('/', -1);
            auto* item = new QTreeWidgetItem(
                parent, {QString("%1\n%2 %3, %4")
                             .arg(file.startsWith('*') ? Text::tr("embedded") : file, labelOf(texture.type),
                                  QString::number(texture.index),
                                  found ? QString("%1 × %2").arg(size.width()).arg(size.height())
                                        : Text::tr("missing"))});
            item->setIcon(0, found ? thumbnails[texture.image] : themedIcon("warning"));
            item->setToolTip(0, "<p>" + texture.source.toHtmlEscaped());
        }
    }
    expandAll();
}

} // namespace knotwork
