// A settlement in words.
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/Settlement.h"
#include "core/simulation/Simulation.h"

namespace knotwork {
namespace {

/// Why, where, and what to try.
QString wordsFor(const Trouble& trouble)
{
    const Knot first = trouble.knots.empty() ? 0 : trouble.knots.front();
    const Knot last = trouble.knots.empty() ? 0 : trouble.knots.back();
    switch (trouble.kind) {
    case Trouble::Kind::Unheld:
        return Text::tr("Nothing holds the part with knot %1. Pin it, or add a floor. Loose knots: %2.")
            .arg(first)
            .arg(trouble.knots.size());
    case Trouble::Kind::SlidesAway:
        return Text::
            tr("The part with knot %1 slides away, since all of its pins slide the way that it is pulled. Fix one of them.")
                .arg(first);
    case Trouble::Kind::Topples:
        return Text::tr("The bar at knot %1 topples. Guy it on all sides, or shorten its guys.").arg(last);
    case Trouble::Kind::Mechanism:
        return Text::
            tr("The bar at knot %1 is part of a mechanism: it can move without any force. Brace it, or tighten its ropes.")
                .arg(last);
    case Trouble::Kind::Flutters:
        return Text::
            tr("It flutters in this wind, most of all at knot %1, and has no rest shape. Tighten it there, or run it to see the peaks.")
                .arg(first);
    case Trouble::Kind::OutOfReach:
        return Text::
            tr("No length gives the rope with knots %1 and %2 its tension. A free edge needs a group with a far greater tension, a heavy rope more tension, and a loose end slack.")
                .arg(first)
                .arg(last);
    case Trouble::Kind::Unbalanced:
        return Text::
            tr("No rest shape was found. The forces are furthest from balance at knot %1. Run it to see what moves, and settle from there.")
                .arg(first);
    case Trouble::Kind::None:
        break;
    }
    return Text::tr("No rest shape was found.");
}

QString verdictOn(const SettledNet& net)
{
    const QString residual = formatFigure(100 * std::max(roundedTo(1, net.rest.residual), 1e-8), 1) + " %";
    if (!net.pierces.isEmpty())
        return passesThrough(net.pierces);
    if (!net.rest.converged)
        return wordsFor(net.rest.trouble);
    if (net.exact)
        return Text::tr("Settled. Every knot is in balance to %1 of the largest tension.").arg(residual);
    if (net.net().isPhysical())
        return Text::tr("Settled. The forces are in balance to %1 of the weight and loads.").arg(residual);
    return Text::tr("Settled. No knot moves more than %1 of the net's size in a frame.").arg(residual);
}

} // namespace

QStringList Settlement::failingBars() const
{
    QStringList lines;
    for (const SettledNet& net : nets) {
        const std::optional<ThreadNumber> worst = net.failingBar();
        if (!worst)
            continue;
        const Spring& bar = net.threads[*worst];
        const double push = -net.rest.tensions[*worst];
        const QString text =
            push > bar.buckling
                ? Text::tr(
                      "The bar from knot %1 to %2 buckles: it is pushed with %3 N, and Euler's load is %4 N. Make it thicker or shorter.")
                      .arg(bar.ends.a)
                      .arg(bar.ends.b)
                      .arg(formatFigure(push), formatFigure(bar.buckling))
                : Text::tr(
                      "The bar from knot %1 to %2 is overloaded, at %3 % of its strength. Make it thicker.")
                      .arg(bar.ends.a)
                      .arg(bar.ends.b)
                      .arg(formatFigure(100 * net.usages()[*worst]));
        lines << net.object.name + ": " + text;
    }
    return lines;
}

QStringList Settlement::tensionNotes() const
{
    QStringList lines;
    for (const SettledNet& net : nets) {
        const auto add = [&](const QString& text) { lines << net.object.name + ": " + text; };
        if (net.rest.converged && net.keepsShape)
            add(Text::tr(
                "So that its bars stay as built, only the tautest rope has the tension that is set. The others have what balances it."));
        if (net.rest.converged && net.mayFlutter)
            add(Text::tr(
                "It came to rest only under heavy damping. A real one would flutter, with larger forces; run it to see."));
        const auto hasTension = [](const ThreadGroup& group) {
            return group.ownRope && !group.isBar && group.tension;
        };
        if (net.fabric && std::ranges::any_of(net.net().groups, hasTension))
            add(Text::tr(
                "A rope that is sewn to fabric is not cut to its tension. Give it a negative slack instead."));
        if (net.rest.converged && net.net().hasTensions() && !net.exact)
            add(Text::tr(
                "Its ropes are cut as if what it touches or is tied to neither gave nor pushed. Check their tensions."));
    }
    return lines;
}

QStringList Settlement::verdict() const
{
    QStringList lines = failingBars();
    for (const SettledNet& net : nets)
        lines << net.object.name + ": " + verdictOn(net);
    lines += tensionNotes();
    for (const SettledBody& body : bodies)
        if (body.unheld)
            lines << body.object.name + ": " +
                         Text::tr("Nothing holds it. Put it over a net, or add a floor.");
        else if (!body.converged &&
                 std::ranges::all_of(nets, [](const SettledNet& net) { return net.rest.converged; }))
            lines << body.object.name + ": " + Text::tr("It does not come to rest.");
    return lines.isEmpty() ? QStringList{Text::tr("The scene has no net.")} : lines;
}

} // namespace knotwork
