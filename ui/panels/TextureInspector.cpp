#include "ui/panels/TextureInspector.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/workbench/Theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace knotwork {
namespace {

constexpr QSize thumbnailSize(40, 40);
constexpr QSize previewSize(240, 160);
constexpr int materialRole = Qt::UserRole;
constexpr int imageRole = Qt::UserRole + 1;

QString labelOf(TextureType type)
{
    const QStringList labels{
        Text::tr("Diffuse"), Text::tr("Specular"),  Text::tr("Ambient"),      Text::tr("Emissive"),
        Text::tr("Opacity"), Text::tr("Normal"),    Text::tr("Occlusion"),    Text::tr("Metal and roughness"),
        Text::tr("Height"),  Text::tr("Shininess"), Text::tr("Displacement"), Text::tr("Reflection"),
        Text::tr("Other")};
    return labels.at(static_cast<int>(type));
}

/// Over a chequer, which shows where it is see-through.
QPixmap previewOf(const QImage& image, QSize most, double pixelRatio)
{
    const QSize size = image.size().scaled(most * pixelRatio, Qt::KeepAspectRatio).expandedTo({1, 1});
    QPixmap picture(size);
    picture.fill(QColor(0xcccccc));
    QPainter painter(&picture);
    constexpr int square = 8;
    for (int y = 0; y < size.height(); y += square)
        for (int x = y % (2 * square); x < size.width(); x += 2 * square)
            painter.fillRect(x, y, square, square, QColor(0x999999));
    // Sampling first keeps a huge texture from holding up the window.
    painter.drawImage(0, 0,
                      image.scaled(2 * size).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QString glossOf(const Finish& finish)
{
    if (finish.shading == Shading::MetallicRoughness)
        return Text::tr("Metal %1, roughness %2")
            .arg(formatFigure(finish.metallic, 2), formatFigure(finish.roughness, 2));
    return finish.shading == Shading::Unlit ? Text::tr("Unlit")
                                            : Text::tr("Shininess") + ' ' + formatFigure(finish.shininess);
}

} // namespace

TextureInspector::TextureInspector(Workbench& workbench) : m_workbench(workbench)
{
    m_list.setObjectName("materials");
    m_list.setAccessibleName(Text::tr("Materials and textures"));
    m_list.setHeaderLabel(Text::tr("Materials and textures"));
    m_list.setToolTip(Text::tr("Click a row to light up the meshes that use it."));
    m_list.setIconSize(thumbnailSize);
    m_list.setIndentation(12);
    m_list.setTextElideMode(Qt::ElideMiddle);
    m_list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list.setMinimumHeight(170);
    m_list.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview.setObjectName("preview");
    m_preview.setAlignment(Qt::AlignCenter);
    m_preview.setMinimumWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(&m_list, 1);
    layout->addWidget(&m_preview);
    m_preview.hide();

    connect(&m_list, &QTreeWidget::itemSelectionChanged, this, &TextureInspector::inspect);
    connect(&workbench, &Workbench::marksChanged, this, [this] {
        if (!m_workbench.litMaterial())
            m_list.clearSelection();
    });
}

void TextureInspector::showModel(const std::shared_ptr<const ModelData>& model)
{
    setVisible(model != nullptr);
    if (m_shown == model)
        return;
    m_list.clearSelection();
    m_list.clear();
    m_shown = model;
    if (!model)
        return;
    std::vector<QIcon> thumbnails(model->images.size());
    std::ranges::transform(model->images, thumbnails.begin(), [&](const QImage& image) {
        return previewOf(image, thumbnailSize, devicePixelRatio());
    });
    std::vector<bool> used(model->materials.size());
    for (const Mesh& mesh : model->meshes)
        used[mesh.material] = true;
    for (int number = 0; number < std::ssize(used); ++number)
        if (used[number] || !model->materials[number].textures.empty())
            addMaterial(number, thumbnails);
    m_list.expandAll();
}

void TextureInspector::addMaterial(int number, const std::vector<QIcon>& thumbnails)
{
    const Material& material = m_shown->materials[number];
    const QString name = material.name.isEmpty() ? Text::tr("Material: %1").arg(number) : material.name;
    auto* parent = new QTreeWidgetItem(&m_list, {name + '\n' + glossOf(material.finish)});
    parent->setData(0, materialRole, number);
    parent->setData(0, imageRole, -1);

    const std::vector<SamplerBinding> bindings = bindSamplers(material);
    for (std::size_t i = 0; i < material.textures.size(); ++i) {
        const Texture& texture = material.textures[i];
        const bool found = texture.image >= 0;
        const QSize size = found ? m_shown->images[texture.image].size() : QSize();
        const QString file = QString(texture.source).replace('\\', '/').section('/', -1);
        const auto binding = std::ranges::find(bindings, i, &SamplerBinding::texture);
        const QStringList lines{
            file.startsWith('*') ? Text::tr("embedded") : file,
            labelOf(texture.type) + ", " +
                (found ? QString("%1 × %2").arg(size.width()).arg(size.height()) : Text::tr("missing")),
            binding == bindings.end() ? Text::tr("not drawn")
                                      : Text::tr("unit %1 → %2").arg(binding->unit).arg(binding->sampler)};
        auto* item = new QTreeWidgetItem(parent, {lines.join('\n')});
        item->setIcon(0, found ? thumbnails[texture.image] : themedIcon("warning"));
        item->setToolTip(0, "<p>" + texture.source.toHtmlEscaped());
        item->setData(0, materialRole, number);
        item->setData(0, imageRole, texture.image);
    }
}

void TextureInspector::inspect()
{
    const QTreeWidgetItem* item = m_list.selectedItems().value(0);
    const Object* object = m_workbench.selected();
    const int image = item ? item->data(0, imageRole).toInt() : -1;
    m_preview.setVisible(image >= 0);
    if (image >= 0) {
        m_preview.setPixmap(previewOf(m_shown->images[image], previewSize, devicePixelRatio()));
        reveal(m_preview);
    }
    m_workbench.lightMaterial(item && object
                                  ? std::optional(MaterialOf{object->id, item->data(0, materialRole).toInt()})
                                  : std::nullopt);
}

} // namespace knotwork
