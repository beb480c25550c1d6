#include "core/paper/PageFiles.h"

#include "core/drawings/DxfWriter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace knotwork {
namespace {

struct LayerLook {
    const char* name;
    double width; // mm
    QRgb colour;
    int dxfColour;
};

LayerLook lookOf(Layer layer)
{
    switch (layer) {
    case Layer::Frame:
        return {"FRAME", 0.3, 0x000000, 7};
    case Layer::Notes:
        return {"NOTES", 0.1, 0xa0a0a0, 7};
    case Layer::Netting:
        return {"NETTING", 0.08, 0x808080, 8};
    case Layer::Ropes:
        return {"ROPES", 0.25, 0x000000, 7};
    case Layer::Bars:
        return {"BARS", 0.9, 0x505050, 4};
    case Layer::Anchors:
        return {"ANCHORS", 0.3, 0x1450c8, 5};
    case Layer::Loaded:
        return {"LOADED", 0.08, 0xe08a30, 30};
    case Layer::Floor:
        return {"FLOOR", 0.4, 0x607040, 3};
    case Layer::Faults:
        return {"FAULTS", 0.5, 0xc01818, 1};
    case Layer::Dimensions:
        return {"DIMENSIONS", 0.13, 0x000000, 1};
    case Layer::Labels:
        break;
    }
    return {"LABELS", 0.13, 0x000000, 6};
}

void paintPage(const Page& page, QPainter& painter)
{
    for (const Page::Shade& shade : page.shades)
        painter.fillRect(shade.area, shade.colour);
    for (const Page::Picture& picture : page.pictures)
        painter.drawImage(picture.area, picture.image);
    for (const Page::Line& line : page.lines) {
        const LayerLook look = lookOf(line.layer);
        painter.setPen(QPen(QColor(look.colour), look.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line.points);
    }
    for (const Page::Words& words : page.words) {
        if (words.layer == Layer::Labels)
            painter.fillRect(words.box, Qt::white);
        painter.save();
        painter.translate(words.baseline().p1());
        painter.rotate(words.isUpright ? -90 : 0);
        painter.scale(words.lettering.size / Lettering::fontPixels,
                      words.lettering.size / Lettering::fontPixels);
        painter.setFont(words.lettering.font());
        painter.setPen(words.lettering.colour);
        painter.drawText(QPointF(), words.text);
        painter.restore();
    }
}

} // namespace

QByteArray pdfOf(const Booklet& booklet)
{
    constexpr double millimetresPerInch = 25.4;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(booklet.title);
    writer.setCreator("Knotwork");
    writer.setPageLayout({QPageSize(booklet.size, QPageSize::Millimeter), QPageLayout::Portrait, {}});
    if (!booklet.attachment.isEmpty())
        writer.addFileAttachment("design.knotwork", booklet.attachment);
    QPainter painter(&writer);
    painter.scale(writer.resolution() / millimetresPerInch, writer.resolution() / millimetresPerInch);
    for (const Page& page : booklet.pages) {
        if (&page != booklet.pages.data())
            writer.newPage();
        paintPage(page, painter);
    }
    painter.end();
    return buffer.data();
}

QByteArray dxfOf(const Booklet& booklet, double metresPerUnit)
{
    constexpr double capitals = 0.72; // of the em
    const double growth = booklet.scale / 1000 / metresPerUnit;
    std::vector<NamedPath> paths;
    std::vector<FittedText> texts;
    std::map<QString, int> colours;
    const auto nameOf = [&](Layer layer) {
        return colours.try_emplace(lookOf(layer).name, lookOf(layer).dxfColour).first->first;
    };
    double left = 0;
    for (const Page& page : booklet.pages) {
        const auto place = [&](QPointF point) {
            return growth * glm::dvec3(left + point.x(), booklet.size.height() - point.y(), 0);
        };
        for (const Page::Line& line : page.lines)
            std::ranges::transform(
                line.points, std::back_inserter(paths.emplace_back(NamedPath{nameOf(line.layer)}).points),
                place);
        for (const Page::Words& words : page.words)
            texts.push_back({nameOf(words.layer), words.text, place(words.baseline().p1()),
                             place(words.baseline().p2()), growth * capitals * words.lettering.size});
        left += booklet.size.width();
    }
    return writeDxf(paths, metresPerUnit, texts, colours);
}

} // namespace knotwork
