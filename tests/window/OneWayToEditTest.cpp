#include "core/geometry/Random.h"
#include "core/io/Json.h"
#include "core/scene/Reshape.h"
#include "tests/window/WindowFixture.h"

#include <QtWidgets>

namespace knotwork::testing {

class OneWayToEditTest : public WindowFixture {
    Q_OBJECT

    std::size_t below(std::size_t count) { return m_random.bits() % count; }

    /// Works a row's real control, and returns the same value as --set spells it. Empty for a row without
    /// one.
    QString changeAtRandom(const Parameter& row)
    {
        if (!child<QWidget>(row.key) || std::holds_alternative<Colour*>(row.field))
            return {};
        if (const auto* choice = std::get_if<Choice>(&row.field)) {
            const QString option = choice->options[below(choice->options.size())].key;
            if (option == choice->options[choice->index].key) // which is no edit
                return {};
            choose(row.key, option);
            return option == "listed" ? QString() : option;
        }
        if (std::holds_alternative<QString*>(row.field)) {
            const QString name = "rope " + QString::number(below(1000));
            control<QLineEdit>(row.key)->selectAll();
            QTest::keyClicks(control<QLineEdit>(row.key), name + '\r');
            rest();
            return name;
        }
        if (auto* const* flag = std::get_if<bool*>(&row.field)) {
            control<QCheckBox>(row.key)->click();
            return **flag ? "false" : "true";
        }
        if (auto* const* vector = std::get_if<glm::dvec3*>(&row.field)) {
            const auto y = static_cast<double>(1 + below(90));
            typeY(row.key, QString::number(y));
            return formatJson(toJson(glm::dvec3((*vector)->x, y, (*vector)->z)));
        }
        const auto* field = control<QDoubleSpinBox>(row.key);
        const double number =
            row.isWhole() ? static_cast<double>(3 + below(30))
                          : std::min(std::array{0.125, 0.25, 0.5, 1.0, 2.0}.at(below(5)), row.range.max);
        if (!field->isEnabled() || field->cleanText().toDouble() == number * row.shown.perFileUnit)
            return {};
        type(row.key, QString::number(number * row.shown.perFileUnit, 'f'));
        return QString::number(number);
    }

    Random m_random{1};

private slots:
    void theWindowAndTheCommandLineGiveTheSameScene()
    {
        const QByteArray start =
            R"({"view": {"scale": 1}, "objects": [{"type": "net", "material": {"kind": "cord"},
            "pins": [0, 19, {"knot": 380, "position": [-0.4, 0.1, 0.4]}, 399], "cuts": [200, 219, 238],
            "loads": [{"knot": 210, "force": [0, -1, 0]}], "groups": [{"name": "a", "threads": [57, 58, 59, 60]}]}]})";
        int compared = 0;
        for (int round = 0; round < 12; ++round) {
            workbench().open(sceneFrom(start));
            runFor(3);
            for (int edit = 0; edit < 14; ++edit) {
                unfoldAll();
                Scene scripted = workbench().document().shownScene();
                Object object = scripted.objects[0];
                const Parameters table = parametersOf(object);
                // Half of the edits are of the placement and the shape, which come first.
                const Parameter& row = table[below(edit % 2 == 0 ? 10 : table.size())];
                const QString value = changeAtRandom(row);
                if (value.isEmpty())
                    continue;
                Scene next = scripted;
                if (errorOf([&] { applySettings(next, {"net." + row.key + '=' + value}); }).isEmpty())
                    scripted = next;
                scripted.view = scene().view;
                QVERIFY2(textOf(scripted) == textOf(scene()), qPrintable(row.key + '=' + value));
                ++compared;
            }
        }
        QVERIFY(compared > 80);
    }

    void refineIsOneUndoStepAndLossesAreTold()
    {
        runFor(20);
        const glm::dvec3 middle = knot(210);
        key(Qt::Key_R, Qt::ControlModifier);
        rest();
        QVERIFY(net().shape.columns == 39 && control<QDoubleSpinBox>("shape.width")->text() == "0.76 m");
        VERIFY_BELOW(glm::distance(knot(20 * 39 + 20), middle), 1e-6);
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();
        QVERIFY(net().shape.columns == 20 && knot(210) == middle);
        choose("shape.kind", "tube");
        VERIFY_MENTIONS(notice("edit"), "The pose does not fit");
    }

    void selectedPinsMoveTogether()
    {
        for (const QString material : {"classic", "cord"}) {
            workbench().openNew(Scene::startUp());
            choose("material.kind", material);
            key(Qt::Key_2);
            key(Qt::Key_B);
            drag(Qt::LeftButton, pixelOf(0) - QPoint(5, 5), pixelOf(19) + QPoint(5, 5));
            typeY("pinsAt", "0.7");
            VERIFY_BELOW(std::abs(knot(0).y - 0.7) + std::abs(knot(19).y - 0.7) + std::abs(knot(1).y - 0.5),
                         1e-6);

            key(Qt::Key_G);
            const glm::dvec3 apart = knot(19) - knot(0);
            const glm::dvec3 start = knot(0);
            mouse(QTest::MousePress, Qt::LeftButton, pixelOf(0));
            const QPoint goal = pixelOf(0) + QPoint(30, 40);
            mouse(QTest::MouseMove, Qt::NoButton, goal);
            for (const bool released : {false, true}) {
                if (released)
                    mouse(QTest::MouseRelease, Qt::LeftButton, goal);
                runFor(20);
                QVERIFY(glm::distance(knot(0), start) > 0.05);
                VERIFY_BELOW(glm::distance(knot(19) - knot(0), apart), 1e-5);
            }
            QCOMPARE(net().pins().size(), 4U);
        }
    }
};

KNOTWORK_TEST(OneWayToEditTest)

} // namespace knotwork::testing

#include "OneWayToEditTest.moc"
