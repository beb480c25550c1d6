#include "core/geometry/ClosestPoints.h"
#include "core/geometry/Random.h"
#include "core/physics/contact/ImpactZones.h"
#include "core/physics/contact/LoneContacts.h"
#include "core/physics/contact/NetPairs.h"
#include "tests/support/Testing.h"

#include <hwy/targets.h>
#include <map>
#include <set>

namespace knotwork::testing {

/// The contacts' kernels against the plain rules.
class ContactTest : public QObject {
    Q_OBJECT

    static Shell::Layer sheet(int side)
    {
        return {std::make_shared<const Topology>(Shape{.columns = side, .rows = side, .spacing = 0.1}),
                std::make_shared<const std::vector<ThreadNumber>>(), nullptr, true};
    }
    static glm::vec3 within(Random& random, double size)
    {
        return {random.between(-size, size), random.between(-size, size), random.between(-size, size)};
    }
    static Motion atRest(const Shell& shell)
    {
        return {shell.built, std::vector(shell.built.size(), glm::vec3(0)),
                std::vector(shell.built.size(), 1.0F)};
    }

    /// Of a knot from a face, or of two sides; infinite if the sides are nearest at an end.
    static float distanceOf(const std::array<Knot, 4>& knots, bool areSides, std::span<const glm::vec3> at)
    {
        const glm::mat3 rest(at[knots[1]], at[knots[2]], at[knots[3]]);
        if (!areSides)
            return glm::distance(at[knots[0]],
                                 rest * closestOnTriangle(at[knots[0]], rest[0], rest[1], rest[2]));
        const glm::vec2 t = closestBetweenSegments(at[knots[0]], rest[0], rest[1], rest[2]);
        return std::min({t.x, t.y, 1 - t.x, 1 - t.y}) < 1e-3F
                   ? INFINITY
                   : glm::distance(glm::mix(at[knots[0]], rest[0], t.x), glm::mix(rest[1], rest[2], t.y));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (std::int64_t rest = hwy::SupportedTargets(); rest != 0; rest &= rest - 1)
            QTest::newRow(hwy::TargetName(rest & -rest)) << qint64{rest & -rest};
    }
    void init()
    {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void everyTouchingPairOfTwoSheetsIsFoundOnce()
    {
        Random random(1);
        for (const int side : {2, 5, 19}) {
            const Shell shell({sheet(side), sheet(14)});
            Motion motion = atRest(shell);
            for (glm::vec3& place : motion.at)
                place += within(random, 0.03);
            std::vector<Contact<4>> contacts;
            NetPairs(shell).find(motion, contacts);
            std::multimap<std::array<Knot, 4>, float> found;
            for (const Contact<4>& contact : contacts)
                found.emplace(contact.knots, contact.gap + contact.clearance);

            int touching = 0;
            const auto check = [&](const std::array<Knot, 4>& knots, bool areSides) {
                const float distance = distanceOf(knots, areSides, motion.at);
                const float clearance = shell.clearanceOf(std::span(knots).first(1)) +
                                        shell.clearanceOf(std::span(knots).last(1));
                if (distance > clearance || distance < 0.01F * clearance)
                    return;
                ++touching;
                QCOMPARE(found.count(knots), 1U);
                VERIFY_NEAR(found.find(knots)->second, distance, 1e-5);
            };
            for (const Shell::Element& one : shell.elements) {
                for (const Shell::Element& other : shell.elements) {
                    const int order = shell.layerOf[other.knots[0]] - shell.layerOf[one.knots[0]];
                    for (int i = 0; i < 3 && order != 0; ++i) {
                        if ((one.ownedKnots >> i & 1) != 0)
                            check({one.knots.at(i), other.knots[0], other.knots[1], other.knots[2]}, false);
                        for (int j = 0; j < 3 && order > 0; ++j)
                            if ((one.ownedSides >> i & other.ownedSides >> j & 1) != 0)
                                check({one.side(i).a, one.side(i).b, other.side(j).a, other.side(j).b}, true);
                    }
                }
            }
            QVERIFY(touching >= (side - 2) * side);
        }
    }

    void aFlatSheetHasNoPairsAndAFoldedOneHas()
    {
        const Shell shell({sheet(40)});
        NetPairs pairs(shell);
        Motion motion = atRest(shell);
        std::ranges::fill(motion.move, glm::vec3(0.05F, 0.02F, 0));
        std::vector<Contact<4>> contacts;
        pairs.find(motion, contacts);
        QVERIFY(contacts.empty());
        for (glm::vec3& place : motion.at)
            place = {std::abs(place.x), place.x < 0 ? 0.02F : 0, place.z};
        pairs.find(motion, contacts);
        std::set<Knot> onFaces;
        for (const Contact<4>& contact : contacts)
            if (contact.weights[0] == 1 && contact.weights[1] <= 0)
                onFaces.insert(contact.knots[0]);
        QVERIFY(onFaces.size() >= 40UL * 38);
    }

    void theOuterLayersOfANarrowPleatMeet()
    {
        // One column of meshes is turned over and drawn out to the side, so the layers beside it face alike.
        const Shell shell({sheet(12)});
        for (int fold = 2; fold < 9; ++fold) {
            Motion motion = atRest(shell);
            for (Knot knot = 0; knot < motion.at.size(); ++knot)
                if (static_cast<int>(knot % 12) > fold)
                    motion.at[knot] += glm::vec3(-0.23F, 0.005F, 0.03F);
            std::vector<Contact<4>> contacts;
            NetPairs(shell).find(motion, contacts);
            for (Knot row = 1; row < 11; ++row) {
                const auto liesOnTheLowest = [&](const Contact<4>& contact) {
                    return contact.knots[0] == 12 * row + fold + 2 && contact.weights[0] == 1 &&
                           contact.normal.y > 0.9999F;
                };
                QVERIFY2(std::ranges::any_of(contacts, liesOnTheLowest),
                         qPrintable(QString("%1 %2").arg(fold).arg(row)));
            }
        }
    }

    void sheetsThatWillMeetArePairedAndOnesThatPassAreNot()
    {
        const Shell shell({sheet(9), sheet(6)});
        for (const glm::vec3 move : {glm::vec3(0, -0.12F, 0), glm::vec3(0.2F, 0, 0)}) {
            Motion motion = atRest(shell);
            for (Knot knot = 81; knot < motion.at.size(); ++knot) {
                motion.at[knot].y = 0.1F;
                motion.move[knot] = move;
            }
            std::vector<Contact<4>> contacts;
            NetPairs(shell).find(motion, contacts);
            std::set<Knot> falling;
            for (const Contact<4>& contact : contacts)
                if (contact.knots[0] >= 81)
                    falling.insert(contact.knots[0]);
            QCOMPARE(falling.size(), move.y < 0 ? 36U : 0U);
        }
    }

    void loneContactsFollowTheCommonLaw()
    {
        Random random(2);
        const Shell shell({sheet(7)});
        const Motion motion = atRest(shell);
        const ContactLaw law{0.5F, 0.02F, 0};
        std::vector<Contact<1>> contacts(motion.at.size());
        std::vector<glm::vec3> moves(contacts.size());
        std::vector<std::uint32_t> offsets(contacts.size());
        for (Knot knot = 0; knot < contacts.size(); ++knot) {
            contacts[knot] = {.knots = {knot},
                              .weights = {1},
                              .normal = glm::normalize(within(random, 1)),
                              .gap = within(random, 0.01).x,
                              .clearance = 0.002F,
                              .slide = within(random, 0.002),
                              .inverseMasses = {3},
                              .isLone = true};
            moves[knot] = within(random, 0.01);
            offsets[knot] = 3 * knot;
        }
        std::vector<Contact<1>> plain = contacts;
        std::vector<glm::vec3> expected = moves;
        LoneContacts lone;
        lone.beginSlice(contacts, shell, motion, std::array{KnotAccess{nullptr, &moves[0].x, offsets, 1}},
                        {});
        for (int substep = 0; substep < 3; ++substep) {
            lone.resolve(law);
            for (Contact<1>& contact : plain) {
                contact.push = 0;
                contact.drag = glm::vec3(0);
                contact.aim(expected, law);
                contact.solve(expected, law.friction);
                contact.finish(expected);
            }
        }
        lone.endSlice();
        for (Knot knot = 0; knot < contacts.size(); ++knot) {
            VERIFY_BELOW(glm::distance(moves[knot], expected[knot]), 1e-7);
            VERIFY_BELOW(glm::distance(contacts[knot].total, plain[knot].total), 1e-7);
        }
    }

    void theLastResortKeepsMomentumAndStopsEveryCrossing()
    {
        Random random(3);
        const Shell shell({sheet(5)});
        Motion motion = atRest(shell);
        std::vector<glm::vec3> moves(motion.at.size());
        for (Knot knot = 0; knot < moves.size(); ++knot) {
            moves[knot] = within(random, 0.01) + glm::vec3(0.02F, 0, 0);
            motion.inverseMass[knot] = static_cast<float>(random.between(1, 10));
        }
        std::vector<Contact<4>> contacts(7);
        std::vector<Contact<4>*> all(contacts.size());
        for (Knot i = 0; i < contacts.size(); ++i) {
            contacts[i] = {{3 * i, 3 * i + 1, 3 * i + 2, 3 * i + 3},
                           {1, -0.2F, -0.3F, -0.5F},
                           glm::normalize(within(random, 1)),
                           0,
                           1e-4F};
            all[i] = &contacts[i];
        }
        const auto momentum = [&] {
            glm::vec3 sum(0);
            for (Knot knot = 0; knot < moves.size(); ++knot)
                sum += moves[knot] / motion.inverseMass[knot];
            return sum;
        };
        const glm::vec3 before = momentum();
        QVERIFY(mergeImpacts(all, {}, motion, moves) > 1);
        VERIFY_BELOW(glm::distance(momentum(), before), 1e-6);
        for (const Contact<4>& contact : contacts)
            QVERIFY(!contact.isFailing(moves));
    }
};

KNOTWORK_TEST(ContactTest)

} // namespace knotwork::testing

#include "ContactTest.moc"
