#include "core/drawings/DxfLabels.h"
#include "core/geometry/Bounds.h"

#include <QRegularExpression>

namespace knotwork {
namespace {

QString withoutFormatting(QString text, bool isParagraphs)
{
    static const QRegularExpression styles(R"(\\[ACcFfHQTWp][^;]*;|\\[LlOoKk]|(?<!\\)[{}])");
    static const QRegularExpression spaces(R"(\\[P~])");
    static const QRegularExpression literals(R"(\\([\\{}]))");
    static const QRegularExpression underlines("%%[uUoO]");
    if (isParagraphs)
        text.remove(styles).replace(spaces, " ").replace(literals, "\\1");
    for (const auto& [code, sign] : {std::pair{"%%d", "°"}, {"%%p", "±"}, {"%%c", "Ø"}})
        text.replace(code, sign, Qt::CaseInsensitive);
    // Surveys put a level beside each point.
    static const QRegularExpression level(R"((^|\s)((ELEV|EL|RL|Z|H)\.? ?[=:]? ?)?[+±-]?\d+[.,]\d+ ?m?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.remove(underlines).simplified().remove(level);
}

} // namespace

std::optional<DxfLabel> labelOf(const DxfRecord& entity, const glm::dmat4& matrix, const DxfFile& file)
{
    const bool isParagraphs = entity.type == "MTEXT";
    const bool isAttribute = entity.type == "ATTRIB";
    if (!(isParagraphs || isAttribute || entity.type == "TEXT") ||
        (isAttribute && (entity.whole(70) & 1) != 0))
        return std::nullopt;
    std::string bytes; // a long text comes in parts
    for (const DxfGroup& group : entity.groups)
        if (group.code == 1 || (group.code == 3 && isParagraphs))
            bytes += group.value;
    const QString text = withoutFormatting(file.text(bytes), isParagraphs);

    const bool isAligned = !isParagraphs && entity.find(11) &&
                           (entity.whole(72) != 0 || entity.whole(isAttribute ? 74 : 73) != 0);
    const glm::dmat4 placing = isParagraphs ? matrix : matrix * planeOf(entity);
    const double height = std::abs(entity.number(40, 1)) * glm::length(glm::dvec3(placing[1]));
    constexpr double beside = 5;      // heights from the point
    constexpr qsizetype longest = 20; // letters; a name to the left of its point starts that much further off
    return DxfLabel{text, placing * glm::dvec4(entity.point(isAligned ? 11 : 10), 1),
                    height * (beside + static_cast<double>(std::min(text.size(), longest)))};
}

std::size_t nameMarks(Drawing& drawing, const std::vector<DxfLabel>& labels, const Progress& progress)
{
    const std::vector<Drawing::Layer>& layers = drawing.layers;
    std::vector<Drawing::Mark>& marks = drawing.marks;
    std::vector<std::size_t> order;
    Bounds bounds;
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        if (const glm::dvec3& point = marks[mark].place.point; std::isfinite(point.x + point.y)) {
            order.push_back(mark);
            bounds.include(point);
        }
    }
    const int along = bounds.size().x > bounds.size().y ? 0 : 1;
    const auto placeOf = [&](std::size_t mark) { return marks[mark].place.point[along]; };
    std::ranges::sort(order, {}, placeOf);

    // Texts often lie at height 0, so the height only tells apart marks that are above one another.
    constexpr double weightOfHeight = 1e-3;
    std::vector<double> nearest(marks.size(), INFINITY);
    for (const DxfLabel& label : labels) {
        progress.throwIfCancelled();
        if (label.text.isEmpty())
            continue;
        std::pair<double, std::size_t> best{INFINITY, 0};
        for (auto mark = std::ranges::lower_bound(order, label.place[along] - label.reach, {}, placeOf);
             mark != order.end() && placeOf(*mark) <= label.place[along] + label.reach; ++mark) {
            const glm::dvec3 offset = marks[*mark].place.point - label.place;
            const double hidden = layers[marks[*mark].layer].isShown ? 0 : label.reach;
            if (const double inPlan = glm::length(glm::dvec2(offset)); inPlan <= label.reach)
                best = std::min(best, {inPlan + hidden + weightOfHeight * std::abs(offset.z), *mark});
        }
        if (const auto [distance, mark] = best; std::isfinite(distance) && distance < nearest[mark]) {
            nearest[mark] = distance;
            marks[mark].place.name = label.text;
        }
    }
    return std::ranges::count_if(nearest, [](double distance) { return std::isfinite(distance); });
}

} // namespace knotwork
