#include "ui/viewport/LineDrawer.h"

#include "core/base/Text.h"
#include "core/results/Measures.h"

#include <QKeyEvent>

namespace knotwork {
namespace {

constexpr double markRadius = 5; // logical pixels
constexpr qsizetype mostDigits = 12;

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

LineDrawer::LineDrawer(Workbench& workbench) : m_workbench(workbench)
{
    connect(&workbench, &Workbench::toolChanged, this, [this] {
        m_snap.reset();
        stop();
    });
    // An undo may have taken the knot that the line starts from.
    connect(&workbench.document(), &Document::sceneChanged, this, [this] {
        if (m_isEditing || !isChosen())
            return;
        m_snap.reset();
        stop();
    });
}

void LineDrawer::hover(const std::optional<Pointer>& pointer)
{
    m_snap = pointer
                 ? snapAt(m_workbench, *pointer, m_start ? std::optional(m_start->position) : std::nullopt)
                 : std::nullopt;
    show();
}

void LineDrawer::click(const Pointer& pointer)
{
    m_workbench.runner().setRunning(false);
    hover(pointer);
    const std::optional<LineEnd> end = target();
    if (!end)
        return;
    if (!m_start)
        m_start = end;
    else if (end->position == m_start->position ||
             (end->knot && end->knot == m_start->knot && end->net == m_start->net))
        stop();
    else
        drawTo(*end);
    show();
}

bool LineDrawer::wants(const QKeyEvent& event) const
{
    static const QRegularExpression ofLength("^[0-9.,]$");
    return m_start &&
           (ofLength.match(event.text()).hasMatch() || isEnter(event) || event.key() == Qt::Key_Backspace);
}

void LineDrawer::type(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Backspace)
        m_typed.chop(1);
    else if (!isEnter(event))
        m_typed = (m_typed + event.text()).left(mostDigits);
    else if (m_typed.isEmpty())
        stop();
    else if (const std::optional<LineEnd> end = target())
        drawTo(*end);
    show();
}

bool LineDrawer::stop()
{
    const bool wasBegun = m_start.has_value();
    m_start.reset();
    m_goesOn = false;
    m_typed.clear();
    show();
    return wasBegun;
}

std::optional<LineEnd> LineDrawer::target() const
{
    if (!m_snap || !m_start || m_typed.isEmpty())
        return m_snap ? std::optional(m_snap->end) : std::nullopt;
    const double length =
        QString(m_typed).replace(',', '.').toDouble() / lengthsIn(m_workbench.scene().view.units).factor;
    const glm::dvec3 way = m_snap->end.position - m_start->position;
    if (length == 0 || way == glm::dvec3(0))
        return std::nullopt;
    const glm::dvec3 position = m_start->position + length * glm::normalize(way);
    return LineEnd{.position = position, .isAnchored = position.y == groundOf(m_workbench)};
}

void LineDrawer::drawTo(const LineEnd& end)
{
    const EyeArea area = m_snap->seenIn;
    const bool isBar = m_workbench.tool() == Tool::DrawBar;
    const ObjectId usual = m_workbench.selected() ? m_workbench.selected()->id : ObjectId{};
    const QScopedValueRollback editing(m_isEditing, true);
    LineEnd reached;
    const bool isDrawn =
        m_workbench.edit(isBar ? Text::tr("Draw Bar") : Text::tr("Draw Rope"), [&](Scene& scene) {
            reached = drawLine(scene, usual, *m_start, end, isBar ? LineKind::Bar : LineKind::Rope, m_goesOn);
        });
    const glm::dvec3 seen = area.camera(m_workbench.scene().view).project(end.position);
    const bool isInSight = QRectF({}, area.size).contains(seen.x, seen.y) && seen.z > 0;
    const bool endsInAir = !end.isAnchored && !end.knot && !end.thread;
    m_snap.reset();
    stop();
    if (!isDrawn)
        return;
    m_workbench.select(reached.net);
    if (!isInSight) // a typed length has taken it out of the picture
        m_workbench.fitView();
    m_goesOn = endsInAir;
    m_start = endsInAir ? std::optional(reached) : std::nullopt;
}

void LineDrawer::show()
{
    if (!m_snap) {
        m_workbench.setSketch({});
        m_workbench.setCaption({});
        return;
    }
    const View& view = m_workbench.scene().view;
    const auto pixelOf = [&](const glm::dvec3& point) {
        const glm::dvec3 seen = m_snap->seenIn.camera(view).project(point);
        return QPointF(seen.x, seen.y);
    };
    const glm::dvec3 end = target().value_or(m_snap->end).position;
    QPainterPath path;
    path.addEllipse(pixelOf(end), markRadius, markRadius);
    const glm::dvec3 shown = glm::round(1000.0 * m_workbench.scene().axes().fromWorld(end)) / 1000.0 + 0.0;
    const QLocale locale;
    const auto figure = [&](double value) {
        return locale.toString(value, 'f', QLocale::FloatingPointShortest);
    };
    QStringList lines{m_snap->what,
                      QString("%1   %2   %3").arg(figure(shown.x), figure(shown.y), figure(shown.z))};
    if (m_start) {
        path.moveTo(pixelOf(m_start->position));
        path.lineTo(pixelOf(end));
        const QString typed = m_typed + "_ " + lengthsIn(view.units).unit;
        lines.prepend(m_typed.isEmpty() ? formatLength(glm::distance(m_start->position, end), view.units)
                                        : typed);
    }
    m_workbench.setSketch(path);
    m_workbench.setCaption({lines.join('\n'), pixelOf(m_snap->end.position)});
}

} // namespace knotwork
