#include "core/base/Limits.h"
#include "core/drawings/DxfLabels.h"

#include <glm/gtc/matrix_transform.hpp>
#include <set>
#include <unordered_map>

namespace knotwork {
namespace {

constexpr int deepestBlock = 64;
constexpr std::int64_t mostDrawnParts = 2 * limits::knots; // a mesh has two threads for each knot

std::vector<DxfEntity> entitiesIn(std::span<const DxfRecord> records)
{
    std::vector<DxfEntity> entities;
    for (auto record = records.begin(); record != records.end();) {
        const auto end = std::find_if(record + 1, records.end(), [](const DxfRecord& part) {
            return part.type != "VERTEX" && part.type != "ATTRIB";
        });
        if (record->type != "SEQEND")
            entities.push_back({*record, {record + 1, end}});
        record = end;
    }
    return entities;
}

/// The columns and rows of a block's copies.
glm::ivec2 copiesOf(const DxfEntity& insert)
{
    return glm::max(glm::ivec2(insert.whole(70), insert.whole(71)), 1);
}

class DxfReader {
public:
    DxfReader(const DxfFile& file, const Progress& progress) : m_file(file), m_progress(progress)
    {
        for (const DxfRecord& record : file.section("TABLES")) {
            if (record.type != "LAYER")
                continue;
            Layer& layer = layerCalled(record.bytes(2));
            layer.isFrozen = (record.whole(70) & 1) != 0;
            layer.isShown = !layer.isFrozen && record.whole(62) >= 0;
        }
        const std::span<const DxfRecord> records = file.section("BLOCKS");
        for (auto start = records.begin(); start != records.end();) {
            const auto end = std::ranges::find(start + 1, records.end(), "BLOCK", &DxfRecord::type);
            const auto last = std::ranges::find(start + 1, end, "ENDBLK", &DxfRecord::type);
            constexpr int isInAnotherFile = 4;
            if (start->type == "BLOCK" && (start->whole(70) & isInAnotherFile) == 0)
                m_blocks[file.text(start->bytes(2)).toCaseFolded()] = {start->point(10),
                                                                       entitiesIn({start + 1, last})};
            start = end;
        }
    }

    Drawing read() &&
    {
        const std::vector<DxfEntity> entities = entitiesIn(m_file.section("ENTITIES"));
        if (partsOf(entities, 0) > mostDrawnParts)
            throw Error(
                Text::tr("With its blocks, the drawing has more than %L1 parts.").arg(mostDrawnParts));
        m_drawing.lines.reserve(entities.size());
        for (const DxfEntity& entity : entities) {
            if (entity.whole(67) == 0)
                add(entity, {});
            else if (entity.type != "VIEWPORT")
                ++m_onPaper;
        }
        noteOmissions(m_labels.size() - nameMarks(m_drawing, m_labels, m_progress));
        if (const DxfGroup* unit = m_file.variable("$INSUNITS"))
            m_drawing.metresPerUnit = metresInDxfUnit(unit->whole());
        m_drawing.isUsuallyZUp = true;
        return std::move(m_drawing);
    }

private:
    struct Layer {
        QString name;
        bool isShown = true;
        bool isFrozen = false;
        std::optional<Drawing::LayerNumber> number; ///< once something is drawn in it
    };

    struct Block {
        glm::dvec3 base;
        std::vector<DxfEntity> entities;
        std::optional<double> parts;
    };

    /// What an entity takes from the block references that it is in.
    struct Setting {
        glm::dmat4 matrix{1};
        Layer* layer = nullptr;
    };

    Layer& layerCalled(std::string_view bytes)
    {
        Layer*& known = m_layersByBytes[bytes];
        if (!known) {
            const QString name = m_file.text(bytes);
            known = &m_layers.try_emplace(name.toCaseFolded(), Layer{name}).first->second;
        }
        return *known;
    }

    /// In a block, layer 0 stands for that of the reference. A frozen reference hides all that is in it.
    Layer& layerOf(const DxfRecord& entity, const Setting& setting)
    {
        const std::string_view name = entity.bytes(8);
        return setting.layer && (setting.layer->isFrozen || name == "0" || name.empty()) ? *setting.layer
                                                                                         : layerCalled(name);
    }

    Block* blockOf(const DxfEntity& insert)
    {
        const auto found = m_blocks.find(m_file.text(insert.bytes(2)).toCaseFolded());
        return found == m_blocks.end() ? nullptr : &found->second;
    }

    /// Counted before anything is drawn, since a few nested blocks can make billions.
    double partsOf(const std::vector<DxfEntity>& entities, int depth)
    {
        constexpr std::size_t groupsInAPart = 16;
        double parts = 0;
        for (const DxfEntity& entity : entities) {
            const std::size_t own = 1 + entity.parts.size() + entity.groups.size() / groupsInAPart;
            parts += static_cast<double>(own);
            Block* block = entity.type == "INSERT" ? blockOf(entity) : nullptr;
            if (block && depth == deepestBlock)
                throw Error(m_file.text(entity.bytes(2)),
                            Text::tr("The block contains itself, or is nested too deeply."));
            if (block && !block->parts)
                block->parts = partsOf(block->entities, depth + 1);
            if (block)
                parts += (1 + *block->parts) * copiesOf(entity).x * copiesOf(entity).y;
        }
        return parts;
    }

    void add(const DxfEntity& entity, const Setting& setting)
    {
        m_progress.throwIfCancelled();
        if (entity.whole(60) != 0) {
            ++m_invisible;
            return;
        }
        Layer& layer = layerOf(entity, setting);
        if (entity.type == "INSERT") {
            insert(entity, setting, layer);
            return;
        }
        if (entity.type == "ATTDEF" || addLabel(entity, setting))
            return;
        const auto number = layer.number.value_or(m_drawing.layers.size());
        // Dimensions keep their points in Defpoints.
        if (entity.type == "POINT" && layer.name.compare("Defpoints", Qt::CaseInsensitive) != 0) {
            m_drawing.marks.push_back({{{}, setting.matrix * glm::dvec4(entity.point(10), 1)}, number});
        } else if (!addDxfShape(entity, setting.matrix, number, m_drawing)) {
            ++m_leftOut[m_file.text(entity.type)];
            return;
        }
        m_thick += entity.number(39) != 0 && layer.isShown ? 1 : 0;
        if (!std::exchange(layer.number, number))
            m_drawing.layers.push_back({layer.name, layer.isShown});
    }

    bool addLabel(const DxfRecord& entity, const Setting& setting)
    {
        try {
            const std::optional<DxfLabel> label = labelOf(entity, setting.matrix, m_file);
            if (label && layerOf(entity, setting).isShown)
                m_labels.push_back(*label);
            return label.has_value();
        } catch (const Error&) { // a text that cannot be read does not cost the drawing
            m_labels.push_back({});
            return true;
        }
    }

    void insert(const DxfEntity& entity, const Setting& setting, Layer& layer)
    {
        for (const DxfRecord& attribute : entity.parts)
            addLabel(attribute, {setting.matrix, &layer});
        const Block* block = blockOf(entity);
        if (!block) {
            m_missingBlocks.insert(m_file.text(entity.bytes(2)));
            return;
        }
        const glm::dmat4 turned =
            glm::rotate(glm::translate(setting.matrix * planeOf(entity), entity.point(10)),
                        glm::radians(entity.number(50)), glm::dvec3(0, 0, 1));
        const glm::dvec3 scale(entity.number(41, 1), entity.number(42, 1), entity.number(43, 1));
        const glm::dvec3 pitch(entity.number(44), entity.number(45), 0);
        const glm::ivec2 copies = copiesOf(entity);
        for (int row = 0; row < copies.y; ++row) {
            for (int column = 0; column < copies.x; ++column) {
                const glm::dmat4 copy = glm::translate(turned, pitch * glm::dvec3(column, row, 0));
                const Setting inside{glm::translate(glm::scale(copy, scale), -block->base), &layer};
                for (const DxfEntity& part : block->entities)
                    add(part, inside);
            }
        }
    }

    void noteOmissions(std::size_t texts)
    {
        const auto note = [&](const char* phrase, std::size_t count, const QString& names = {}) {
            if (count > 0)
                m_drawing.omissions.push_back({phrase, count, names});
        };
        QStringList kinds;
        std::size_t entities = 0;
        for (const auto& [kind, count] : m_leftOut) {
            kinds << QString::number(count) + ' ' + kind;
            entities += count;
        }
        note(QT_TRANSLATE_NOOP("Text", "Entities left out, which give no lines: %1 (%2)"), entities,
             listed(kinds));
        note(QT_TRANSLATE_NOOP("Text", "Blocks left out, which are not in the file: %1 (%2)"),
             m_missingBlocks.size(), listed({m_missingBlocks.begin(), m_missingBlocks.end()}));
        note(QT_TRANSLATE_NOOP("Text", "Invisible entities left out: %1"), m_invisible);
        note(QT_TRANSLATE_NOOP("Text", "Entities in paper space left out: %1"), m_onPaper);
        note(QT_TRANSLATE_NOOP("Text", "Texts left out, which name no point: %1"), texts);
        note(QT_TRANSLATE_NOOP("Text", "Entities taken without their thickness: %1"), m_thick);
        note(QT_TRANSLATE_NOOP("Text", "Clipped blocks taken whole: %1"),
             std::ranges::count(m_file.section("OBJECTS"), "SPATIAL_FILTER", &DxfRecord::type));
    }

    const DxfFile& m_file;
    const Progress& m_progress;
    std::map<QString, Layer> m_layers; ///< names ignore case
    std::unordered_map<std::string_view, Layer*> m_layersByBytes;
    std::map<QString, Block> m_blocks;
    Drawing m_drawing;
    std::vector<DxfLabel> m_labels;
    std::map<QString, std::size_t> m_leftOut; ///< by kind
    std::set<QString> m_missingBlocks;
    std::size_t m_invisible = 0;
    std::size_t m_onPaper = 0;
    std::size_t m_thick = 0;
};

} // namespace

Drawing readDxf(const QByteArray& bytes, const QString& encoding, const Progress& progress)
{
    const DxfFile file(bytes, encoding, progress);
    return DxfReader(file, progress).read();
}

} // namespace knotwork
