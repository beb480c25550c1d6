#include "core/assets/ThreeMfPackage.h"

#include "core/assets/ImportNote.h"
#include "core/base/Limits.h"

#include <QColor>
#include <QUrl>
#include <QXmlStreamReader>
#include <glm/gtc/color_space.hpp>
#include <zip.h>

namespace knotwork {
namespace {

ImportFailure odd3mf(const QString& words)
{
    return ImportFailure(ImportNote::Kind::Unreadable, "3MF: " + words);
}

class PartReader {
public:
    PartReader(const QByteArray& bytes, QString path) : m_xml(bytes), m_path(std::move(path))
    {
        m_xml.setNamespaceProcessing(false);
    }

    ThreeMfPart read() &&
    {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            m_attributes = m_xml.attributes();
            const QStringView name = withoutPrefix(m_xml.qualifiedName());
            if (!takeGeometry(name))
                takeProperty(name);
        }
        if (m_xml.hasError())
            throw odd3mf(m_path + ": " + m_xml.errorString());
        return std::move(m_part);
    }

private:
    static QStringView withoutPrefix(QStringView name) { return name.sliced(name.lastIndexOf(':') + 1); }

    [[nodiscard]] QStringView text(QStringView name) const
    {
        const auto found = std::ranges::find(m_attributes, name, [](const QXmlStreamAttribute& each) {
            return withoutPrefix(each.qualifiedName());
        });
        return found == m_attributes.end() ? QStringView() : found->value();
    }

    [[nodiscard]] int whole(QStringView name, int absent = -1) const
    {
        const QStringView digits = text(name);
        return digits.isEmpty() ? absent : digits.toInt();
    }

    [[nodiscard]] double number(QStringView name) const
    {
        bool isNumber = false;
        const double value = text(name).toDouble(&isNumber);
        return isNumber ? value : NAN;
    }

    [[nodiscard]] std::vector<int> wholes(QStringView name) const
    {
        std::vector<int> all;
        for (const QStringView word : text(name).split(' ', Qt::SkipEmptyParts))
            all.push_back(word.toInt());
        return all;
    }

    [[nodiscard]] ThreeMfPart::Use use() const
    {
        ThreeMfPart::Use placed{text(u"path").isEmpty() ? m_path : text(u"path").toString(),
                                whole(u"objectid"), glm::dmat4(1)};
        const QStringList figures = text(u"transform").toString().simplified().split(' ');
        for (int i = 0; figures.size() == 12 && i < 12; ++i)
            placed.transform[i / 3][i % 3] = figures[i].toDouble();
        return placed;
    }

    bool takeGeometry(QStringView name)
    {
        if (name == u"vertex") {
            m_object->vertices.emplace_back(number(u"x"), number(u"y"), number(u"z"));
        } else if (name == u"triangle") {
            const int first = whole(u"p1", m_entryOfObject);
            m_object->triangles.push_back({{whole(u"v1"), whole(u"v2"), whole(u"v3")},
                                           whole(u"pid", m_groupOfObject),
                                           {first, whole(u"p2", first), whole(u"p3", first)}});
        } else if (name == u"object") {
            m_object = &m_part.objects[whole(u"id")];
            if (text(u"type") == u"other") {
                m_object = &m_part.objects[INT_MIN];
                ++m_part.modifiers;
            }
            m_groupOfObject = whole(u"pid");
            m_entryOfObject = whole(u"pindex", 0);
        } else if (name == u"component") {
            m_object->components.push_back(use());
        } else if (name == u"item") {
            m_part.build.push_back(use());
        } else if (name == u"beam") {
            ++m_part.beams;
        } else if (name == u"model" && !text(u"unit").isEmpty()) {
            const std::map<QString, double> metres{{"micron", 1e-6},     {"millimeter", 1e-3},
                                                   {"centimeter", 0.01}, {"inch", 0.0254},
                                                   {"foot", 0.3048},     {"meter", 1}};
            const QString unit = text(u"unit").toString();
            if (!metres.contains(unit))
                throw odd3mf("unit=\"" + unit + '"');
            m_part.metresPerUnit = metres.at(unit);
        } else {
            return false;
        }
        return true;
    }

    void takeProperty(QStringView name)
    {
        if (name == u"basematerials" || name == u"colorgroup" || name == u"texture2dgroup" ||
            name == u"multiproperties") {
            m_group =
                &(m_part.groups[whole(u"id")] = {.texture = whole(u"texid"), .layers = wholes(u"pids")});
        } else if (name == u"base" || name == u"color") {
            const QStringView code =
                text(name == u"base" ? u"displaycolor" : u"color"); // #RRGGBB or #RRGGBBAA
            const QColor colour(code.left(7).toString());
            const float alpha =
                code.size() == 9 ? static_cast<float>(code.last(2).toInt(nullptr, 16)) / 255 : 1;
            // Slicers write an alpha of 0 for parts that they show.
            m_group->colours.push_back(glm::convertSRGBToLinear(
                glm::vec4(colour.redF(), colour.greenF(), colour.blueF(), alpha == 0 ? 1 : alpha)));
        } else if (name == u"tex2coord") {
            m_group->uvs.emplace_back(number(u"u"), 1 - number(u"v"));
        } else if (name == u"multi") {
            m_group->mixes.push_back(wholes(u"pindices"));
        } else if (name == u"texture2d") {
            const auto wrap = [&](QStringView key) {
                return text(key).isEmpty() || text(key) == u"wrap"
                           ? Wrap::Repeat
                           : (text(key) == u"mirror" ? Wrap::Mirror : Wrap::Clamp);
            };
            m_part.textures[whole(u"id")] = {.source = text(u"path").toString(),
                                             .sampling = {.wrapU = wrap(u"tilestyleu"),
                                                          .wrapV = wrap(u"tilestylev"),
                                                          .isSharp = text(u"filter") == u"nearest"}};
        }
    }

    QXmlStreamReader m_xml;
    QString m_path;
    QXmlStreamAttributes m_attributes;
    ThreeMfPart m_part;
    // What stands outside any object or group goes to one that nothing uses.
    ThreeMfPart::Object* m_object = &m_part.objects[INT_MIN];
    ThreeMfPart::Group* m_group = &m_part.groups[INT_MIN];
    int m_groupOfObject = -1;
    int m_entryOfObject = 0;
};

/// PrusaSlicer keeps modifiers in the object's mesh, and lists their triangles in a file of its own.
void removeModifiers(const QByteArray& config, ThreeMfPart& part)
{
    std::map<int, std::vector<std::pair<int, int>>> unwanted; // by object
    int object = 0;
    std::pair<int, int> triangles;
    for (QXmlStreamReader xml(config); !xml.atEnd(); xml.readNext()) {
        const QXmlStreamAttributes given = xml.attributes();
        if (xml.isStartElement() && xml.name() == u"object")
            object = given.value("id").toInt();
        else if (xml.isStartElement() && xml.name() == u"volume")
            triangles = {given.value("firstid").toInt(), given.value("lastid").toInt() + 1};
        else if (xml.isStartElement() && given.value("key") == u"volume_type" &&
                 given.value("value") != u"ModelPart")
            unwanted[object].push_back(triangles);
    }
    for (auto& [id, ranges] : unwanted) {
        std::vector<ThreeMfPart::Triangle>& all = part.objects[id].triangles;
        std::ranges::sort(ranges, std::greater());
        for (const auto& [first, end] : ranges)
            if (first >= 0 && first < end && end <= std::ssize(all))
                all.erase(all.begin() + first, all.begin() + end);
        part.modifiers += ranges.size();
    }
}

} // namespace

ThreeMfPackage::ThreeMfPackage(const QByteArray& bytes, ImportBudget& budget)
    : m_archive(nullptr, zip_discard), m_budget(budget)
{
    zip_error_t error{};
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &error);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (m_archive)
        return;
    zip_source_free(source);
    const QString cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw odd3mf(cause);
}

std::optional<QByteArray> ThreeMfPackage::file(const QString& path) const
{
    const QByteArray name = path.mid(path.startsWith('/') ? 1 : 0).toUtf8();
    zip_stat_t entry{};
    if (zip_stat(m_archive.get(), name.constData(), ZIP_FL_NOCASE, &entry) != 0 &&
        zip_stat(m_archive.get(), QByteArray::fromPercentEncoding(name).constData(), ZIP_FL_NOCASE, &entry) !=
            0)
        return std::nullopt;
    constexpr zip_uint64_t bestDeflation = 1032;
    if (entry.size > 4 * limits::sceneBytes || entry.size / bestDeflation > entry.comp_size)
        throw ImportFailure(ImportNote::Kind::OutOfMemory);
    m_budget.allowFor(static_cast<std::int64_t>(entry.size));
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> opened(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    if (!opened || zip_fread(opened.get(), bytes.data(), entry.size) != bytes.size())
        throw odd3mf(path + ": " +
                     (opened ? zip_file_strerror(opened.get()) : zip_strerror(m_archive.get())));
    return bytes;
}

QString ThreeMfPackage::mainPath() const
{
    for (QXmlStreamReader xml(file("_rels/.rels").value_or("")); !xml.atEnd(); xml.readNext())
        if (xml.isStartElement() && xml.attributes().value("Type").endsWith(u"/3dmodel"))
            return xml.attributes().value("Target").toString();
    return "/3D/3dmodel.model";
}

const ThreeMfPart& ThreeMfPackage::part(const QString& path)
{
    if (!m_parts.contains(path)) {
        const std::optional<QByteArray> bytes = file(path);
        if (!bytes)
            throw ImportFailure(ImportNote::Kind::MissingFile, path);
        ThreeMfPart& fresh = m_parts.emplace(path, PartReader(*bytes, path).read()).first->second;
        if (m_parts.size() == 1) // the main one
            removeModifiers(file("Metadata/Slic3r_PE_model.config").value_or(""), fresh);
    }
    return m_parts.at(path);
}

} // namespace knotwork
