#include "core/paper/Papers.h"

#include "core/base/Text.h"
#include "core/paper/Inputs.h"
#include "core/paper/PageFiles.h"
#include "core/paper/RopeSheet.h"
#include "core/paper/Views.h"

#include <QFileInfo>

namespace knotwork {
namespace {

constexpr std::array<std::pair<QLatin1StringView, PaperKind>, 3> paperEndings{
    {{QLatin1StringView(".shop.pdf"), PaperKind::ShopPdf},
     {QLatin1StringView(".shop.dxf"), PaperKind::ShopDxf},
     {QLatin1StringView(".pdf"), PaperKind::Report}}};

void addVerdict(Flow& flow, const Findings& findings)
{
    if (!findings.verdict.isEmpty())
        flow.banner(QStringList{findings.verdict} + findings.faults() + findings.gaps,
                    QColor(findings.colour().rgb));
}

/// With the figures beside it.
void addPicture(Flow& flow, const QImage& picture, const QString& summary)
{
    constexpr double share = 0.62;
    constexpr double gap = 3;
    const Lettering lettering{2.6};
    const QSizeF size =
        picture.isNull() ? QSizeF(0, 0) : QSizeF(picture.size()) * share * flow.width() / picture.width();
    QStringList lines;
    for (const QString& line : summary.split('\n'))
        lines += lettering.wrap(line, flow.width() - size.width() - gap);
    const auto fitting = static_cast<qsizetype>(size.height() / lettering.lineHeight());
    const QRectF area = flow.take(size.height() + gap).adjusted(0, gap, 0, 0);
    if (!picture.isNull())
        flow.page().pictures.push_back({{area.topLeft(), size}, picture});
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QPointF corner =
            i < fitting ? area.topLeft() + QPointF(0, static_cast<double>(i) * lettering.lineHeight())
                        : flow.take(lettering.lineHeight()).topLeft();
        flow.page().addWords(Layer::Notes, lines[i], lettering, corner + QPointF(size.width() + gap, 0));
    }
}

/// The most by which a rope's tension changes if it is cut a millimetre wrong, between rigid ends.
double forcePerMillimetre(const Results& overall)
{
    double most = 0;
    for (const Rope& rope : overall.ropes)
        if (rope.type && rope.tension > 0)
            most = std::max(most, rope.cord().stiffness * 1e-3 / rope.length);
    return most;
}

void addLimits(Flow& flow, const Study& study, const Results& overall, Units units)
{
    flow.heading(Text::tr("Limits of the model"));
    QStringList limits{Text::tr(
        "Rope stretches in proportion to its load and does not creep. Knots neither slip nor weaken it, and anchors do not yield. "
        "Real knots, wear and sunlight can each halve a rope's strength. Loads are as given, without factors, and at rest except in "
        "a drop test: a jump or a fall causes many times the force of the same weight.")};
    if (overall.stress)
        limits << Text::tr(
            "Cloth too stretches in proportion, and its seams are as strong as it is. Its stress at a single pin or load depends on the mesh.");
    if (!overall.bars.empty())
        limits << Text::tr("Bars are straight and pin-ended, and buckle at Euler's load.");
    if (std::ranges::any_of(study.cases, &CaseResult::placesTried))
        limits << Text::tr(
            "A roving mass stands on knots. Each force is the largest of the places that were tried.");
    if (std::ranges::any_of(study.cases, [](const CaseResult& result) { return result.drop.has_value(); }))
        limits << Text::tr("A dropped ball is rigid, and does not replace a physical test.");
    if (overall.clearance)
        limits << Text::tr(
            "Clearance is that of the ropes, without what hangs from them, and not where they run down to an anchor.");
    if (const double force = forcePerMillimetre(overall); force > 0)
        limits << Text::tr("A rope that is cut 1 mm wrong may change its tension by up to %1.")
                      .arg(formatForce(force, units));
    limits += study.cautions();
    limits << Text::tr("Have anything that carries people checked by an engineer.");
    flow.paragraph(limits.join(' '), {2.6});
}

void addShopPages(Flow& flow, const Study& study, const Results& overall, const Findings& findings)
{
    const Units units = study.scene.view.units;
    addViews(flow, study, overall, findings);
    flow.table(
        anchorTable(overall, units, AnchorChoice::OutsideRegularSides, study.scene.checks.anchorRating));
    flow.table(sideTable(overall, units, study.scene.checks.anchorRating));
    if (overall.hasForces() && !overall.anchors.empty())
        flow.paragraph(
            Text::tr(
                "These are the forces on the anchors, each in its worst case and without a safety factor."),
            {2.6});
    addRopeSheet(flow, overall, units);
    ResultTable bill = stockTable(overall, units);
    bill.title = Text::tr("Bill of materials");
    flow.table(bill);
    flow.table(clothTable(overall, units));
    flow.table(barTable(overall, units));
}

} // namespace

std::optional<PaperKind> paperKindOf(const QString& path)
{
    for (const auto& [ending, kind] : paperEndings)
        if (path.endsWith(ending, Qt::CaseInsensitive))
            return kind;
    return std::nullopt;
}

Booklet reportOn(const Study& study, const QString& fileName, const QImage& picture)
{
    const Units units = study.scene.view.units;
    const Results overall(study, nullptr);
    const Findings findings(study, overall, study.scene.checks, units);
    Flow flow(study.scene.project, fileName, Text::tr("Report"));
    flow.paragraph(flow.title(), {5.6, true});
    addVerdict(flow, findings);
    flow.table(checkTable(findings));
    if (study.cases.size() > 1)
        flow.table(caseTable(study, units));
    addPicture(flow, picture, summaryOf(overall, units));
    if (overall.hasForces())
        addLimits(flow, study, overall, units);
    addInputs(flow, study, overall);
    addShopPages(flow, study, overall, findings);
    Booklet booklet = flow.finish();
    booklet.attachment = designFile(study.scene);
    return booklet;
}

Booklet shopDrawingOf(const Study& study, const QString& fileName)
{
    const Units units = study.scene.view.units;
    const Results overall(study, nullptr);
    Flow flow(study.scene.project, fileName, Text::tr("Shop Drawing"));
    const Findings findings(study, overall, study.scene.checks, units);
    if (!findings.passes() || !findings.gaps.isEmpty())
        flow.paragraph(findings.verdict + ' ' + (findings.faults() + findings.gaps).join(' '),
                       {3.4, true, QColor(failColour.rgb)});
    addShopPages(flow, study, overall, findings);
    return flow.finish();
}

OutputFile paperFile(const Study& study, const QString& path, const QImage& picture)
{
    const PaperKind kind = paperKindOf(path).value();
    const QString name = QFileInfo(path).fileName().chopped(
        std::ranges::find(paperEndings, kind, [](const auto& entry) { return entry.second; })->first.size());
    if (kind == PaperKind::Report)
        return {path, pdfOf(reportOn(study, name, picture))};
    const Booklet drawing = shopDrawingOf(study, name);
    return {path, kind == PaperKind::ShopPdf ? pdfOf(drawing)
                                             : dxfOf(drawing, 1 / lengthsIn(study.scene.view.units).factor)};
}

} // namespace knotwork
